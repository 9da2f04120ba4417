import { isNamedLikeId } from './identifiers'
import type { Column } from './table'

const SUBJECT =
  /^(u?subj|subject|pat(?=id)|pt(?=id)|patient|participant|person|respondent|individual|animal|mouse|rat|chick|donor|household|user|customer|mrn)[\W_]*(id|no|nr|number|code|name)?$/i
/** With few values, these describe a row rather than name its subject. */
const PERHAPS_SUBJECT = /^([pe]id|student|pupil|child|school|family|cluster)[\W_]*(id|no|nr|number|code|name)?$/i
/** Such as P001, c17 or 01-701-1015. */
const NUMBERED = /^(\D{1,12}\d+|\w+(-\d+){2,})$/
/** With fewer, an ID is more likely a site or an arm than a unit to resample. */
const LEAST_CLUSTERS = 10

export function isNamedLikeSubject(name: string): boolean {
  return SUBJECT.test(name)
}

export function isRepeatedSubject(column: Column): boolean {
  const { name, type, levels, values } = column
  const isNamed = isNamedLikeId(name) || isNamedLikeSubject(name)
  const couldBe = PERHAPS_SUBJECT.test(name) || (levels.length > 0 && levels.every((level) => NUMBERED.test(level)))
  if (type === 'date' || !(isNamed || couldBe)) return false
  // Spares a long counter the cost of a set.
  if (values.every((value, row) => row === 0 || value > values[row - 1])) return false
  const subjects = distinctCount(column)
  return subjects >= (isNamed ? 2 : LEAST_CLUSTERS) && subjects < values.filter((value) => !Number.isNaN(value)).length
}

export function distinctCount({ values }: Column): number {
  const distinct = new Set(values)
  return distinct.size - Number(distinct.has(NaN))
}

export function namesClusters(column: Column): boolean {
  return isRepeatedSubject(column) && distinctCount(column) >= (isNamedLikeSubject(column.name) ? 3 : LEAST_CLUSTERS)
}

/** Whether some subject has rows in more than one group, where the groups are not themselves the likelier subjects. */
export function straddles({ name, values }: Column, groups: Column): boolean {
  if (isNamedLikeSubject(groups.name) || (!isNamedLikeSubject(name) && namesClusters(groups))) return false
  const rows = [...values.keys()].filter((row) => !Number.isNaN(values[row] + groups.values[row]))
  const lastGroup = new Map(rows.map((row) => [values[row], groups.values[row]]))
  return rows.some((row) => lastGroup.get(values[row]) !== groups.values[row])
}
