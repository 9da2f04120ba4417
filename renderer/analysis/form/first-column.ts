import type { ColumnSummary } from '@shared/contracts/table'
import { listOf, type Field } from './field'
import { distinctCount, levelsOf, offeredColumns, type Scope } from './scope'

const NAMED_LIKE_RESPONSE = /^(y|response|outcome|target|class|label|diagnosis|species)$/i
const YES_OR_NO = /^(0,1|no,yes|n,y|false,true|negative,positive)$/i
const WIDE_TABLE = 100
const NAMED_LIKE_TIME = /^(year|quarter|month|week|day|period)$/i

/** Whether the field is for a column that sorts rows into a few groups, rather than for a measurement. */
export function wantsGroups({ meta: { accepts = [] } }: Field): boolean {
  return accepts[0] === 'category' || accepts.length === 3
}

/** The likeliest column for a required field. Of equally likely ones, the first. */
export function firstColumn(field: Field, scope: Scope): string | undefined {
  const taken = new Set(Object.values(scope.holder).flatMap(listOf))
  const offered = offeredColumns(field, scope).filter(({ name }) => !taken.has(name))
  const role = field.title.split(' ')[0].toLowerCase()
  const takesClasses = field.key === 'response' && field.meta.accepts?.includes('category')
  const last = offered.findLast(({ identifier }) => !identifier)

  /** A yes or no that ends the table, or a label beside hundreds of measurements. */
  function looksLikeOutcome(column: ColumnSummary): boolean {
    if (column === last && YES_OR_NO.test(levelsOf(column).join())) return true
    return offered.length > WIDE_TABLE && column.type === 'category' && distinctCount(column) <= 10
  }

  function merit(column: ColumnSummary): number {
    const distinct = distinctCount(column)
    if (distinct < 2) return -2
    if (column.identifier) return -1
    if (wantsGroups(field)) return (column.name.toLowerCase().startsWith(role) ? 1 : 0) + 1 / distinct
    // Coefficients need numbers or two classes.
    if (scope.holder.type === 'coefficients' && column.type !== 'number' && distinct > 2) return 0
    if (field.key === 'response' && NAMED_LIKE_RESPONSE.test(column.name)) return 4
    if (takesClasses && looksLikeOutcome(column)) return 3
    if (column.type !== 'number' || NAMED_LIKE_TIME.test(column.name)) return 0
    return distinct === Infinity ? 2 : 1
  }

  const merits = offered.map(merit)
  return offered[merits.indexOf(merits.reduce((a, b) => Math.max(a, b), -Infinity))]?.name
}
