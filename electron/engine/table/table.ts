import type { ColumnType } from '@shared/contracts/table'

export const DAY_MS = 86_400_000

export interface Column {
  name: string
  type: ColumnType
  /** In shared memory. A number, a date in UTC milliseconds, or an index into `levels`; NaN where missing. */
  values: Float64Array
  /** For a category, in order: the first is the baseline. Empty for the other types. */
  levels: string[]
}

export interface Table {
  rows: number
  columns: Column[]
}

/** A value as the user would write it, with dates as ISO text. */
export function cellOf(column: Column, row: number): string | number | null {
  const value = column.values[row]
  if (Number.isNaN(value)) return null
  if (column.type === 'category') return column.levels[value]
  return column.type === 'date' ? isoText(value) : value
}

export function isoText(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '')
}
