import { sharedFloats } from '../math/arrays'
import { isoText, type Column } from './table'

/** By value when every level is a number, else by code point, so the order is the same in every locale. */
export function sortLevels(levels: readonly string[]): string[] {
  if (levels.every((level) => Number.isFinite(Number(level))))
    return levels.toSorted((a, b) => Number(a) - Number(b) || byCodePoint(a, b))
  // The built-in order is much quicker, and the same but for characters that take two code units.
  return levels.toSorted(levels.some((level) => /[\ud800-\udbff]/.test(level)) ? byCodePoint : undefined)
}

function byCodePoint(a: string, b: string): number {
  let i = 0
  while (i < a.length && a[i] === b[i]) i++
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1)
}

/** Any column as a category whose levels all occur in it. */
export function asCategory(column: Column): Column {
  const values = sharedFloats(column.values.length)
  const distinct = (column.type === 'category' ? recodeLevels : recodeValues)(column, values)
  const textOf = { category: (code: number) => column.levels[code], date: isoText, number: String }[column.type]
  return { name: column.name, type: 'category', values, levels: distinct.map((value) => textOf(value)) }
}

/** Writes each row's place among the distinct values to `out`, and returns those values in order. */
function recodeValues({ values }: Column, out: Float64Array): number[] {
  const distinct = Array.from(Float64Array.from(new Set(values)).sort()).filter((value) => !Number.isNaN(value))
  const codes = new Map(distinct.map((value, code) => [value, code]))
  for (let row = 0; row < out.length; row++) out[row] = codes.get(values[row]) ?? NaN
  return distinct
}

/** The same without hashing, since a category's values are small whole numbers already. */
function recodeLevels({ values, levels }: Column, out: Float64Array): number[] {
  const codes = new Int32Array(levels.length)
  for (let row = 0; row < out.length; row++) if (values[row] >= 0) codes[values[row] | 0] = 1
  const distinct = [...levels.keys()].filter((level) => codes[level])
  distinct.forEach((level, code) => (codes[level] = code))
  for (let row = 0; row < out.length; row++) out[row] = values[row] >= 0 ? codes[values[row] | 0] : NaN
  return distinct
}

/** These mean the same in any letter case. */
export function isAnswer(text: string): boolean {
  return /^(yes|no|true|false)$/i.test(text)
}

const EVENTS = /^(yes|true|1|case|positive|pos|dead|died)$/i

/** The event in a familiar pair such as case and control, else the last level. */
export function defaultPositive(levels: readonly string[]): string {
  const events = levels.filter((level) => EVENTS.test(level))
  const familiar = events.length === 1 && (events[0] !== '1' || levels.includes('0') || levels.includes('-1'))
  return familiar ? events[0] : levels[levels.length - 1]
}
