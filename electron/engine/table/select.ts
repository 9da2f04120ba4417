import { InputError } from '@shared/contracts/input-error'
import type { ColumnType } from '@shared/contracts/table'
import type { Warning } from '@shared/contracts/warning'
import { counted, listed, quoted, quotedList } from '@shared/contracts/wording'
import { gather, sharedFloats, sharedInts } from '../math/arrays'
import { asCategory } from './levels'
import { DAY_MS, type Column, type Table } from './table'

export type FindColumn = (name: string) => Column

/** Looks up columns by name, with an analysis's `types` applied. */
export function columnFinder(table: Table, types: Record<string, ColumnType> = {}): FindColumn {
  const byName = new Map(table.columns.map((column) => [column.name, column]))
  const find: FindColumn = (name) => {
    const column = byName.get(name)
    if (column) return column
    const loosely = (text: string): string => text.toLowerCase().replace(/[\s._-]/g, '')
    const near = table.columns.find((other) => loosely(other.name) === loosely(name))
    const names = table.columns.map((other) => quoted(other.name))
    const hint = near ? `Did you mean ${quoted(near.name)}?` : `The columns are ${listed(names, 12)}.`
    throw new InputError(`There is no column named ${quoted(name)}. ${hint}`)
  }
  for (const [name, type] of Object.entries(types)) byName.set(name, withType(find(name), type))
  return find
}

function withType(column: Column, type: ColumnType): Column {
  if (column.type === type) return column
  if (type === 'category') return asCategory(column)
  if (type === 'date') {
    throw new InputError(`${quoted(column.name)} was not read as dates. Set its type when you open the file.`)
  }
  const numbers = column.levels.map(Number)
  if (!numbers.every(Number.isFinite)) requireNumbers(column, 'The type “number”')
  const values = sharedFloats(column.values.length)
  // A date counts in days.
  values.set(column.values.map((value) => (column.type === 'date' ? value / DAY_MS : (numbers[value] ?? NaN))))
  return { name: column.name, type, values, levels: [] }
}

/** `user` is what needs the numbers, such as "The mean". */
export function requireNumbers(column: Column, user: string): Column {
  if (column.type === 'number') return column
  const word = column.levels.find((level) => !Number.isFinite(Number(level)))
  const holds = column.type === 'date' ? 'dates' : word === undefined ? 'categories' : `text such as ${quoted(word)}`
  throw new InputError(
    `${user} needs numbers, but ${quoted(column.name)} holds ${holds}. Choose a numeric column, or correct this one.`,
  )
}

export interface CompleteRows {
  /** Indices into the table. */
  rows: Int32Array
  counts: { used: number; dropped: number }
  warnings: Warning[]
}

/** The rows that have a value in every one of these columns. Refuses when they are fewer than `least`. */
export function completeRows(size: number, columns: readonly Column[], least: number): CompleteRows {
  const lacking = new Uint8Array(size)
  const gappy = new Set(columns.filter(({ values }) => markMissing(values, lacking)).map(({ name }) => name))
  const all = sharedInts(size)
  let used = 0
  for (let row = 0; row < size; row++) if (!lacking[row]) all[used++] = row
  const dropped = size - used
  const why = `${counted(dropped, 'row')} with no value in ${quotedList([...gappy])}`
  if (used < least) {
    const after = dropped ? ` after dropping ${why}` : ''
    throw new InputError(`Too few rows: this analysis needs at least ${least}, and the data have ${used}${after}.`)
  }
  const warnings = dropped ? [{ code: 'rows-dropped', message: `Left out ${why}.` }] : []
  return { rows: all.subarray(0, used), counts: { used, dropped }, warnings }
}

function markMissing(values: Float64Array, lacking: Uint8Array): boolean {
  if (!values.includes(NaN)) return false
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) lacking[row] = 1
  return true
}

/** A column on some of its rows. A category keeps only the levels that occur there. */
export function takeRows(column: Column, rows: Int32Array): Column {
  const taken = { ...column, values: gather(column.values, rows, sharedFloats(rows.length)) }
  return column.type === 'category' ? asCategory(taken) : taken
}
