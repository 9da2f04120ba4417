import type { Numbers } from '../../contracts/lessons/contract'
import { CURVE_TITLES } from '../../contracts/lessons/curves'
import { FLEXIBILITIES, type findingTruth } from '../../contracts/lessons/finding-truth'
import { listed } from '../../contracts/wording'
import { band, line } from '../charts/frame'
import type { Chart } from '../report'
import { BOLD, ceiling, DASHED, dots, FAINT, rings, zip } from './marks'
import { chart, figure, percent, type LessonPage } from './page'

type Curve = Numbers<typeof findingTruth>['curves'][number]

const CURVES = Object.entries(CURVE_TITLES)
const ERRORS = [
  { key: 'test', name: 'True', hue: 'ink', style: BOLD, ring: 24 },
  { key: 'tenFold', name: '10-fold', hue: 'blue', style: {}, ring: 16 },
  { key: 'leaveOneOut', name: 'Leave-one-out', hue: 'orange', style: DASHED, ring: 8 },
] as const

function errorChart(curve: Curve, [id, title]: [string, string], noise: number): Chart {
  const { errors, se } = curve.tenFold
  const lows = [curve.test, curve.tenFold].map((own) => own.errors[own.best])
  const edges = errors.map((error, i): [number, number, number] => [FLEXIBILITIES[i], error - se[i], error + se[i]])
  return chart(`errors-${id}`, title, (palette) => ({
    x: { title: 'Degrees of freedom', min: 2, max: 25 },
    y: { title: 'Mean squared error', min: 0, max: Math.max(3 * noise ** 2, ceiling(1.3 * Math.max(...lows), 0.5)) },
    legend: ERRORS.map(({ name }) => name),
    series: [
      band('10-fold ± 1 SE', edges, palette.blue),
      ...ERRORS.flatMap(({ key, name, hue, style, ring }) => {
        const points = zip(FLEXIBILITIES, curve[key]?.errors ?? [])
        const lowest = points.filter((_, i) => i === curve[key]?.best)
        return [line(name, points, palette[hue], style), rings('Lowest', lowest, palette[hue], { symbolSize: ring })]
      }),
    ],
  }))
}

function fitChart({ data, truth, fit }: Curve, [id, title]: [string, string]): Chart {
  return chart(`fit-${id}`, title, ({ blue, ink, grey }) => ({
    x: { title: 'x', min: 0, max: 10 },
    y: { title: 'y', min: -3, max: 12 },
    legend: ['Truth', 'Chosen by 10-fold'],
    series: [
      dots('Data', zip(data.x, data.y), grey, FAINT),
      line('Truth', zip(truth.x, truth.y), ink, DASHED),
      line('Chosen by 10-fold', zip(truth.x, fit), blue, BOLD),
    ],
  }))
}

export const findingTruthPage: LessonPage<typeof findingTruth> = {
  text: 'With real data the true error is unknown. Here we made the data, so we can set it beside the estimates, for smoothing splines on three true curves. Draw again: the estimates often run high or low, but their lowest points (the rings) tend to fall where the true error is near its lowest.',
  show({ curves }, { show, noise }) {
    return {
      charts: curves.map((curve, i) =>
        show === 'fits' ? fitChart(curve, CURVES[i]) : errorChart(curve, CURVES[i], noise),
      ),
      figures: curves.map(({ test, tenFold }, i) =>
        figure(CURVES[i][1], `${FLEXIBILITIES[tenFold.best]} df (best ${FLEXIBILITIES[test.best]})`, 'blue'),
      ),
      finding: `10-fold’s choices, on the right, have ${listed(curves.map(({ regret }) => percent(regret)))} more true error than the best possible.`,
    }
  },
}
