import type { Column } from '@engine/table/table'
import type { ImportOptions } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import type { Warning } from '@shared/contracts/warning'
import { quotedList } from '@shared/contracts/wording'
import { fix } from '../notes'
import { settleCategories, type Categories } from './categories'
import type { ColumnReader } from './column-reader'
import type { Reading } from './reading'

/** A column, with all that there is to report about it. */
export interface FinishedColumn {
  column: Column
  reader: ColumnReader
  reading: Reading
  categories?: Categories
}

export function finishColumn(
  name: string,
  reader: ColumnReader,
  reading: Reading,
  rows: number,
  options: ImportOptions,
): FinishedColumn {
  const categories = reading.type === 'category' ? settleCategories(reader, rows, options) : undefined
  const column = { name, type: reading.type, values: reader.values.subarray(0, rows), levels: categories?.levels ?? [] }
  return { column, reader, reading, categories }
}

export function namesOf(columns: FinishedColumn[]): string {
  return quotedList(columns.map(({ column }) => column.name))
}

/** The fix that gives these columns another type. */
export function retype(
  label: string,
  found: FinishedColumn[],
  type: ColumnType,
  { types }: ImportOptions,
): Warning['fixes'] {
  return [fix(label, { types: { ...types, ...Object.fromEntries(found.map(({ column }) => [column.name, type])) } })]
}
