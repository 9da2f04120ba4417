import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { setImmediate } from 'node:timers/promises'
import type { ColumnReader } from './columns/column-reader'
import { findFooter } from './layout/footer'
import { describeRows, type Layout } from './layout/layout'
import { shapesOf } from './layout/shapes'
import { fix } from './notes'
import { RowReader } from './row-reader'
import { rowsOf } from './sources/delimited'
import type { Batch, Source } from './sources/source'
import { isBlank } from './values/cells'

const ROWS_SEEN_AT_END = 1000
const BATCHES_HELD = 2

/** One pass over the file. The last batches are held back until it is known whether they end in totals or notes. */
export async function readRows(
  source: Source,
  layout: Layout,
  readers: (ColumnReader | undefined)[],
  options: ImportOptions,
  onRow: (row: number) => void,
): Promise<{ rows: number; notes: Warning[] }> {
  const reader = new RowReader(layout, readers, options.trimRows ?? false)
  const held: Batch[] = []
  let blanks: Batch[] = []
  for await (const batch of source.batches()) {
    // A spreadsheet can save a million empty rows below the table.
    if (isEmpty(batch)) {
      blanks.push(batch)
      continue
    }
    held.push(...blanks, batch)
    blanks = []
    if (held.length <= BATCHES_HELD) continue
    for (const earlier of held.splice(0, held.length - BATCHES_HELD)) reader.read(earlier)
    onRow(reader.row)
    // Lets a request to cancel arrive.
    await setImmediate()
  }

  const last = held.flatMap((batch) => rowsOf(batch))
  last.length = last.findLastIndex((cells) => !cells.every(isBlank)) + 1
  const from = Math.max(0, layout.firstRow - 1 - reader.row, last.length - ROWS_SEEN_AT_END)
  const shapes = options.keepFooter ? [] : shapesOf(last.slice(from), reader.row + from + 1)
  const footer = findFooter(shapes, layout.body, reader.row + from < layout.firstRow)
  const end = shapes.at(-footer.length - 1)
  reader.read(end ? last.slice(0, end.row - reader.row) : last)
  for (const column of readers) column?.finish()

  const notes = reader.notes()
  if (footer.length) {
    const message = `Skipped ${describeRows(footer)} below the table, as totals or notes.`
    notes.unshift({ code: 'skipped-footer', message, fixes: [fix('Read as data', { keepFooter: true })] })
  }
  return { rows: reader.count, notes }
}

function isEmpty(batch: Batch): boolean {
  if (Array.isArray(batch)) return batch.every((cells) => cells.every(isBlank))
  return !/[^\s,;|]/.test(batch.text) && batch.text.replaceAll(batch.separator, '').trim() === ''
}
