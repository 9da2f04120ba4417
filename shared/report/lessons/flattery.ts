import { ESTIMATE_TITLES, ESTIMATES, type EstimateName, type flattery } from '../../contracts/lessons/flattery'
import type { Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import { dots, rings } from './marks'
import { chart, figure, percent, type Hue, type LessonPage } from './page'
import { strip } from './strips'

/** Orange for those that test on rows which the fit has seen. */
const HUES: Record<EstimateName, Hue> = {
  truth: 'ink',
  training: 'orange',
  naive: 'orange',
  reverse: 'orange',
  outOfBag: 'blue',
  e632plus: 'blue',
  kFold: 'blue',
}

export const flatteryPage: LessonPage<typeof flattery> = {
  text: 'Fit a classifier to a resample, test it on the original rows, and it has already seen about two thirds of the test. Swap the roles and it has seen all of it. Either way, memorising pays. Out-of-bag error tests only the rows that a resample missed, and .632+ allows for each fit having seen fewer rows.',
  widths: [1, 1.35],
  show({ rows, estimates }) {
    const where = (has: (row: (typeof rows)[number]) => boolean): Point[] => rows.filter(has).map(({ x, y }) => [x, y])
    const tally = (seen: boolean): string =>
      `${where((row) => row.seen === seen && row.wrong).length} of ${where((row) => row.seen === seen).length}`
    const overlap = chart('overlap', 'One resample’s fit, tested on all rows', ({ blue, orange, ink }) => ({
      x: { title: 'x1 (circles are class A, triangles B)', min: -4, max: 4 },
      y: { title: 'x2', min: -4, max: 4 },
      legend: ['Seen', 'Out of bag', 'Called wrongly'],
      series: [
        ...['circle', 'triangle'].flatMap((symbol, group) => [
          dots(
            'Seen',
            where((row) => row.seen && row.group === group),
            orange,
            { symbol },
          ),
          dots(
            'Out of bag',
            where((row) => !row.seen && row.group === group),
            blue,
            { symbol },
          ),
        ]),
        rings(
          'Called wrongly',
          where(({ wrong }) => wrong),
          ink,
          { symbolSize: 16, itemStyle: { borderWidth: 1.5 } },
        ),
      ],
    }))
    const title = `Estimates in ${estimates.truth.each.length} data sets, with their means`
    const names = ESTIMATES.map((name) => `${ESTIMATE_TITLES[name]}: ${percent(estimates[name].mean)}`)
    const compared = chart('estimates', title, (palette) => ({
      x: { title: 'Error rate (%)', min: 0, max: 80 },
      y: { title: '', categories: names, inverse: true },
      series: [
        rule('Truth', { xAxis: 100 * estimates.truth.mean }, palette.ink),
        ...ESTIMATES.flatMap((name, row) => strip(row, estimates[name], palette[HUES[name]], 100)),
      ],
    }))
    return {
      charts: [overlap, compared],
      figures: (['truth', 'naive', 'outOfBag'] as const).map((name) =>
        figure(ESTIMATE_TITLES[name], percent(estimates[name].mean), HUES[name]),
      ),
      finding: `This fit gets ${tally(true)} rows wrong among those it has seen, and ${tally(false)} among those it has not.`,
    }
  },
}
