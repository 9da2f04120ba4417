import { METRICS } from '../../contracts/prediction/metrics'
import type { PredictionResult } from '../../contracts/prediction/result'
import { plot } from '../charts/frame'
import { DIAMOND } from '../charts/scatter'
import { whiskers } from '../charts/whiskers'
import type { Chart } from '../report'
import { describeCandidate } from './error-curve'
import { estimateName } from './naming'

/** Each model's best candidate beside the baseline. */
export function modelChart(result: PredictionResult): Chart {
  const { models, candidates, nested, baseline } = result
  const entries = [
    ...models.flatMap(({ best }) => (best === null ? [] : [candidates[best]])),
    ...(nested ? [{ ...nested, label: 'Tune, then fit', trainingError: null }] : []),
    { ...baseline, label: 'No predictors' },
  ]
  const { title } = METRICS[result.metric]
  const name = estimateName(result)
  const spans = entries.flatMap(({ error, se }, row): [number, number, number][] =>
    error === null || se === null ? [] : [[row, error - se, error + se]],
  )
  const withSe = `${name} ± 1 standard error`
  return {
    kind: 'chart',
    id: 'models',
    title: `${title} by model`,
    height: 130 + 42 * entries.length,
    option: (theme) =>
      plot(theme, {
        x: { title },
        y: { title: 'Model', categories: entries.map(({ label }) => label), inverse: true },
        legend: [withSe, 'Training'],
        series: [
          whiskers('± 1 standard error', spans, theme.series[0]),
          {
            type: 'scatter',
            name: withSe,
            data: entries.map(({ error }, row) => [error ?? '-', row]),
            color: theme.series[0],
            symbolSize: 12,
            itemStyle: { opacity: 1 },
            z: 4,
          },
          {
            type: 'scatter',
            name: 'Training',
            data: entries.map(({ trainingError }, row) => [trainingError ?? '-', row]),
            color: theme.muted,
            symbol: DIAMOND,
            symbolOffset: [0, 12],
            symbolSize: 10,
            z: 5,
          },
        ],
        tooltip: (_, index) => describeCandidate(entries[index], name),
      }),
  }
}
