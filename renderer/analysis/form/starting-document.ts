import type { ColumnSummary, TableSummary } from '@shared/contracts/table'
import type { Draft } from './field'
import { revise } from './revise'
import { distinctCount, predictorsOf, scopeOf } from './scope'

/** A new analysis that is ready to run on this table. */
export function startingDocument(kind: string, { rows, columns }: TableSummary): Draft {
  const draft = { kind, statistic: startingStatistic(kind, columns), scheme: startingScheme(kind, columns) }
  const document = revise({ kind }, draft, columns)
  const scope = scopeOf(document, columns)
  if (!scope.response) return document
  return { ...document, model: startingModel(scope.response, predictorsOf(scope), rows) ?? document.model }
}

/** Drawing a subject's rows one by one would give intervals that are too narrow. */
function startingScheme(kind: string, columns: ColumnSummary[]): Draft | undefined {
  const subjects = columns.find((column) => column.subjects)
  return kind === 'bootstrap' && subjects ? { type: 'rows', cluster: subjects.name } : undefined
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
