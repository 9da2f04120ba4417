import type { SeriesOption } from 'echarts'
import { METRICS } from '../../contracts/prediction/metrics'
import type { Candidate, PredictionResult } from '../../contracts/prediction/result'
import { band, line, markedLine, plot, type Point } from '../charts/frame'
import { DIAMOND, rule } from '../charts/scatter'
import type { ChartTheme } from '../charts/theme'
import { formatNumber } from '../format'
import type { Chart } from '../report'
import { estimateName } from './naming'

const [TRAINING, BAND, REPEAT, BEST, SIMPLEST, BASELINE] = [
  'Training',
  '± 1 SE',
  'One repeat',
  'Best',
  '1-SE choice',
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
  const cutOff = worstShown(result, own)
  const values = own.map(({ value }) => value ?? 0)

  const seriesFor = (theme: ChartTheme): SeriesOption[] => {
    const [main, warm, green, pink] = theme.series
    return [
      band(BAND, edges, main),
      ...repeats.map((points) => line(REPEAT, points, main, { width: 1, opacity: 0.22 })),
      ...(baselineIsNear ? [rule(BASELINE, { yAxis: baseline }, pink)] : []),
      line(
        TRAINING,
        curve(({ trainingError }) => trainingError),
        theme.muted,
        { width: 1.5, type: [6, 4] },
      ),
      markedLine(
        name,
        curve(({ error }) => error),
        main,
        own.length > 30 ? 3 : 7,
      ),
      ...marked.map(({ name, candidate: { value, error } }): SeriesOption => ({
        type: 'scatter',
        name,
        data: [[value ?? 0, error ?? 0]],
        symbol: name === BEST ? 'circle' : DIAMOND,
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
    caption: cutOff && 'Errors far worse than the rest run off the chart.',
    option: (theme) =>
      plot(theme, {
        x: {
          title: parameter.title,
          log: parameter.logScale,
          whole: values.every(Number.isInteger),
          min: values[0],
          max: values.at(-1),
        },
        y: { title, ...cutOff },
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

/** An end for the axis, where a wild repeat or candidate would otherwise flatten the part that matters. */
function worstShown(
  { metric, baseline }: PredictionResult,
  own: Candidate[],
): { min: number } | { max: number } | undefined {
  const sign = METRICS[metric].higherIsBetter ? -1 : 1
  const errors = own.flatMap(({ error }) => (error === null ? [] : sign * error))
  const edges = own.flatMap(({ error, se }) => (error === null ? [] : sign * error + (se ?? 0)))
  const repeats = own.flatMap(({ repeatErrors }) =>
    repeatErrors.flatMap((error) => (error === null ? [] : sign * error)),
  )
  const [best, edge] = [Math.min(...errors), Math.max(...edges)]
  const reference = Math.max(sign * (baseline.error ?? sign * edge), Math.min(...edges))
  const limit = Math.min(edge + (edge - best) / 2, reference + Math.max(Math.abs(reference), reference - best))
  if (!(Math.max(edge, ...repeats) - best > 1.5 * (limit - best) && limit > best)) return undefined
  const step = 10 ** Math.floor(Math.log10((limit - best) / 2))
  const end = Math.ceil(limit / step) * step
  return sign > 0 ? { max: end } : { min: -end }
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
