import type { SeriesOption } from 'echarts'
import { METRICS } from '../../contracts/prediction/metrics'
import type { Candidate, PredictionResult } from '../../contracts/prediction/result'
import { band, line, plot, type Point } from '../charts/frame'
import { rule } from '../charts/scatter'
import type { ChartTheme } from '../charts/theme'
import { formatNumber } from '../format'
import type { Chart } from '../report'
import { estimateName } from './sentences'

const [TRAINING, BAND, REPEAT, BEST, SIMPLEST, BASELINE] = [
  'Training',
  '± 1 standard error',
  'One repeat',
  'Best',
  'Simplest within 1 SE',
  'No predictors',
]

/** A model's error against its parameter. Undefined unless it has several candidates. */
export function errorCurve(result: PredictionResult, model: number): Chart | undefined {
  const { parameter, label } = result.models[model]
  const own = result.candidates
    .filter((candidate) => candidate.model === model)
    .sort((a, b) => (a.value ?? 0) - (b.value ?? 0))
  if (!parameter || own.length < 2) return undefined
  const { title } = METRICS[result.metric]
  const name = estimateName(result)
  const curve = (y: (candidate: Candidate) => number | null): Point[] =>
    own.map((candidate) => [candidate.value ?? 0, y(candidate)])
  const repeats =
    own[0].repeatErrors.length > 1
      ? own[0].repeatErrors.map((_, r) => curve(({ repeatErrors }) => repeatErrors[r]))
      : []
  const edges = own.flatMap(({ value, error, se }): [number, number, number][] =>
    value === null || error === null || se === null ? [] : [[value, error - se, error + se]],
  )
  const marked = [
    { name: BEST, candidate: result.candidates[result.models[model].best ?? -1] },
    { name: SIMPLEST, candidate: result.candidates[result.oneSe] },
  ].filter(({ candidate }) => own.includes(candidate))
  const heights = edges.flatMap(([, low, high]) => [low, high])
  const { error: baseline } = result.baseline
  const baselineIsNear = baseline !== null && baseline >= Math.min(...heights) && baseline <= Math.max(...heights)
  const values = own.map(({ value }) => value ?? 0)

  const seriesFor = (theme: ChartTheme): SeriesOption[] => {
    const [main, warm, green] = theme.series
    return [
      band(BAND, edges, main),
      ...repeats.map((points) => line(REPEAT, points, main, { width: 1, opacity: 0.22 })),
      ...(baselineIsNear ? [rule(BASELINE, { yAxis: baseline }, theme.muted)] : []),
      line(
        TRAINING,
        curve(({ trainingError }) => trainingError),
        theme.muted,
        { width: 1.5, type: [6, 4] },
      ),
      {
        ...line(
          name,
          curve(({ error }) => error),
          main,
          { width: 2.5 },
        ),
        silent: false,
        symbol: 'circle',
        symbolSize: own.length > 30 ? 3 : 7,
        showAllSymbol: true,
      },
      ...marked.map(({ name, candidate: { value, error } }): SeriesOption => ({
        type: 'scatter',
        name,
        data: [[value ?? 0, error ?? 0]],
        symbol: name === BEST ? 'circle' : 'diamond',
        symbolSize: name === BEST ? 16 : 22,
        itemStyle: { color: 'transparent', borderColor: name === BEST ? warm : green, borderWidth: 2.5, opacity: 1 },
        silent: true,
        z: 5,
      })),
    ]
  }
  return {
    kind: 'chart',
    id: result.models.length > 1 ? `error-curve-${model + 1}` : 'error-curve',
    title:
      result.models.length > 1 ? label : `${title} by ${parameter.title[0].toLowerCase()}${parameter.title.slice(1)}`,
    option: (theme) =>
      plot(theme, {
        x: {
          title: parameter.title,
          log: parameter.logScale,
          whole: values.every(Number.isInteger),
          min: values[0],
          max: values.at(-1),
        },
        y: { title },
        series: seriesFor(theme),
        legend: [
          name,
          ...(edges.length ? [BAND] : []),
          TRAINING,
          ...(repeats.length ? [REPEAT] : []),
          ...marked.map((mark) => mark.name),
          ...(baselineIsNear ? [BASELINE] : []),
        ],
        tooltip: (_, index) => describeCandidate(own[index], name),
      }),
  }
}

export function describeCandidate(
  { label, error, se, trainingError }: Pick<Candidate, 'label' | 'error' | 'se' | 'trainingError'>,
  name: string,
): string[] {
  const facts = { [name]: error, 'Standard error': se, [TRAINING]: trainingError }
  return [
    label,
    ...Object.entries(facts).flatMap(([title, value]) => (value === null ? [] : `${title}: ${formatNumber(value, 5)}`)),
  ]
}
