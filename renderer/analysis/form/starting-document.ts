import type { ColumnSummary, TableSummary } from '@shared/contracts/table'
import type { Draft } from './field'
import { revise } from './revise'
import { distinctCount, scopeOf } from './scope'

/** A new analysis that is ready to run on this table. */
export function startingDocument(kind: string, { rows, columns }: TableSummary): Draft {
  const document = revise({ kind }, { kind, statistic: startingStatistic(kind, columns) }, columns)
  const { response, columns: typed } = scopeOf(document, columns)
  if (!response) return document
  const predictors = typed.filter((column) => column !== response && !column.identifier && column.type !== 'date')
  return { ...document, model: startingModel(response, predictors, rows) ?? document.model }
}

/** Undefined where the first on offer will do. */
function startingStatistic(kind: string, columns: ColumnSummary[]): Draft | undefined {
  const hasNumbers = columns.some(({ type, identifier }) => type === 'number' && !identifier)
  if (kind === 'bootstrap' && !hasNumbers) return { type: 'proportion' }
  if (kind !== 'permutation') return
  if (!hasNumbers) return { type: 'difference', of: 'proportion' }
  return columns.some((column) => distinctCount(column) === 2) ? undefined : { type: 'correlation' }
}

/** Undefined where the first on offer will do. */
function startingModel(response: ColumnSummary, predictors: ColumnSummary[], rows: number): Draft | undefined {
  const forNumbers = response.type === 'number'
  // With nearly as many predictors as rows, an unpenalised fit says nothing.
  if (predictors.length > Math.max(10, rows / 2)) {
    return { type: forNumbers || distinctCount(response) === 2 ? 'lasso' : 'nearest-centroid' }
  }
  const oneCurve = forNumbers && predictors.length === 1 && distinctCount(predictors[0]) === Infinity && rows >= 30
  return oneCurve ? { type: 'linear', degree: [1, 2, 3, 4, 5] } : undefined
}
