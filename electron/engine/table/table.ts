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

const TWO_DIGITS = Array.from({ length: 60 }, (_, value) => String(value).padStart(2, '0'))

/** With no time at midnight, and no fraction at a whole second. `toISOString` is slow, so it serves only rare cases. */
export function isoText(milliseconds: number): string {
  const date = new Date(milliseconds)
  const year = date.getUTCFullYear()
  if (milliseconds % 1000 !== 0 || year < 1000 || year > 9999)
    return date.toISOString().replace(/((T00:00:00)?\.000)?Z$/, '')
  const day = `${year}-${TWO_DIGITS[date.getUTCMonth() + 1]}-${TWO_DIGITS[date.getUTCDate()]}`
  if (milliseconds % DAY_MS === 0) return day
  return `${day}T${TWO_DIGITS[date.getUTCHours()]}:${TWO_DIGITS[date.getUTCMinutes()]}:${TWO_DIGITS[date.getUTCSeconds()]}`
}
