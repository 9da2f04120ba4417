import { isNamedLikeId } from './identifiers'
import type { Column } from './table'

const SUBJECT =
  /^(subj|subject|patient|participant|person|respondent|individual|animal|mouse|rat|chick|donor|household|family|cluster|user|customer)[\W_]*(id|no|nr|number|code|name)?$/i
/** Such as P001 or c17. */
const NUMBERED = /^\D{1,12}\d+$/
const LEAST_SUBJECTS = 5
/** With fewer, an ID is more likely a site or an arm than a unit to resample. */
const LEAST_CLUSTERS = 10

export function isRepeatedSubject(column: Column): boolean {
  const { name, type, levels, values } = column
  const isNumbered = levels.length >= 2 * LEAST_SUBJECTS && levels.every((level) => NUMBERED.test(level))
  const isNamed = isNamedLikeId(name) || SUBJECT.test(name)
  if (type === 'date' || !(isNumbered || isNamed)) return false
  // Spares a long counter the cost of a set.
  if (values.every((value, row) => row === 0 || value > values[row - 1])) return false
  const subjects = distinctCount(column)
  return subjects >= (isNamed ? 2 : LEAST_SUBJECTS) && subjects < values.filter((value) => !Number.isNaN(value)).length
}

export function distinctCount({ values }: Column): number {
  const distinct = new Set(values)
  return distinct.size - Number(distinct.has(NaN))
}

export function namesClusters(column: Column): boolean {
  return isRepeatedSubject(column) && distinctCount(column) >= LEAST_CLUSTERS
}
