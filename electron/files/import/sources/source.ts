import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { isBlank, type RawCell } from '../values/cells'
import { rowsOf } from './delimited'

/** Whole lines that can be read where they stand: any quotes simply enclose a cell. */
export interface PlainLines {
  text: string
  separator: string
}

/** Some consecutive rows, blank ones included. */
export type Batch = RawCell[][] | PlainLines

/** The rows of a file, a sheet or pasted text. They can be read more than once. */
export interface Source {
  batches(): AsyncIterable<Batch> | Iterable<Batch>
  /** No fewer than the rows that hold data. Counting may stop once it passes `most`. */
  countRows(most: number): Promise<number>
  /** The sheet, separator and encoding in force. */
  settings: ImportOptions
  sheets: string[]
  notes: Warning[]
}

export function widthOf(rows: RawCell[][]): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0)
}

const CELLS_PER_BATCH = 50_000
const LEAST_ROWS_PER_BATCH = 2

export function sourceOfRows(
  rows: RawCell[][],
  { settings, sheets, notes }: Pick<Source, 'settings' | 'sheets' | 'notes'>,
): Source {
  const width = rows.find((cells) => cells.length > 0)?.length ?? 1
  const step = Math.max(LEAST_ROWS_PER_BATCH, Math.ceil(CELLS_PER_BATCH / width))
  return {
    settings,
    sheets,
    notes,
    *batches() {
      for (let start = 0; start < rows.length; start += step) yield rows.slice(start, start + step)
    },
    countRows: async () => rows.length,
  }
}

/** Up to `most` rows that are not blank, but fewer where they are very wide. `whole` says that there are no more. */
export async function firstRows(source: Source, most: number): Promise<{ rows: RawCell[][]; whole: boolean }> {
  const rows: RawCell[][] = []
  let [cells, filled] = [0, 0]
  for await (const batch of source.batches()) {
    for (const row of rowsOf(batch)) {
      if (filled === most || cells > 10 * CELLS_PER_BATCH) return { rows, whole: false }
      rows.push(row)
      if (row.every(isBlank)) continue
      filled++
      cells += row.length
    }
  }
  return { rows, whole: true }
}
