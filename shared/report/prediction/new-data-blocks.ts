import { METRICS } from '../../contracts/prediction/metrics'
import type { PredictionResult } from '../../contracts/prediction/result'
import { counted, grouped } from '../../contracts/wording'
import { formatNumber } from '../format'
import type { Block } from '../report'

export function newDataBlocks({ chosen, metric }: PredictionResult): Block[] {
  if (!chosen?.newData) return []
  const { rows, predicted, scored, error, columns, preview } = chosen.newData
  const score =
    error === null
      ? ''
      : ` On the ${counted(scored, 'row')} with a known response, its ${METRICS[metric].noun} is ${formatNumber(error)}.`
  return [
    {
      kind: 'paragraph',
      text: `The chosen model (${chosen.label}) predicted ${grouped(predicted)} of the other file’s ${counted(rows, 'row')}.${score}`,
    },
    {
      kind: 'table',
      id: 'first-predictions',
      title: preview.length < rows ? `The first ${preview.length} predictions` : 'Predictions',
      columns: [{ title: 'Row', format: grouped }, ...columns.map((title) => ({ title }))],
      rows: preview.map((cells, row) => [row + 1, ...cells]),
    },
  ]
}
