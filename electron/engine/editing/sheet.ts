import type { RowFilter } from '@shared/contracts/result-fields'
import { sharedFloats } from '../math/arrays'
import type { Column, Table } from '../table/table'

/** A column as it is stored. Its levels may be unused or out of order, so that typing one never recodes the rest. */
export interface SheetColumn extends Column {
  /** A computed column stores no values. */
  formula?: string
  baseline?: string
  /** Its name in the source, once it has another. */
  origin?: string
  /** Whether the user chose its type. */
  retyped?: boolean
}

/** The table as the user edits it. Running jobs read its arrays, so neither it nor they ever change. */
export interface Sheet extends Table {
  columns: SheetColumn[]
  /** A condition that a row must meet to be analysed. */
  filter?: string
}

export function filterOf({ filter, rows }: Sheet): RowFilter | undefined {
  return filter === undefined ? undefined : { formula: filter, allRows: rows }
}

export const NO_VALUES = new Float64Array()

/** One buffer for all, since the time to send buffers to a thread grows with the square of their number. */
export function columnStore(rows: number, count: number): () => Float64Array {
  const store = sharedFloats(rows * count)
  let used = 0
  return () => store.subarray(used, (used += rows))
}

/** Empty columns with the first letters that are free: A, B, … Z, AA. */
export function emptyColumns({ rows, columns }: Table, count: number): SheetColumn[] {
  const taken = new Set(columns.map(({ name }) => name))
  const next = columnStore(rows, count)
  const added: SheetColumn[] = []
  for (let index = 0; added.length < count; index++) {
    const name = letters(index)
    if (!taken.has(name)) added.push({ name, type: 'number', values: next().fill(NaN), levels: [] })
  }
  return added
}

function letters(index: number): string {
  return (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
}
