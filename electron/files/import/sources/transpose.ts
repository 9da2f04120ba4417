import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { MAX_TRANSPOSED_CELLS } from '../limits'
import { RowTally } from '../notes'
import { countFilled, type RawCell } from '../values/cells'
import { rowsOf } from './delimited'
import { sourceOfRows, widthOf, type Source } from './source'

/** Swaps the rows and columns of a source. */
export async function transposed(source: Source): Promise<Source> {
  const rows: RawCell[][] = []
  let cells = 0
  for await (const batch of source.batches()) {
    for (const row of rowsOf(batch)) {
      rows.push(row)
      cells += row.length
    }
    if (cells > MAX_TRANSPOSED_CELLS) {
      throw new InputError(
        `The table has more than ${grouped(MAX_TRANSPOSED_CELLS)} cells, which is the limit for swapping rows and columns. Save it with its variables in columns.`,
      )
    }
  }
  // Titles and notes fill one cell, and would become empty columns.
  const filled = rows.map(countFilled)
  const [first, last] = [filled.findIndex((count) => count > 1), filled.findLastIndex((count) => count > 1)]
  const skipped = new RowTally()
  const kept = rows.filter((_, index) => {
    const inside = first < 0 || (index >= first && index <= last)
    if (!inside && filled[index]) skipped.add(index + 1)
    return inside && filled[index] > 0
  })
  const width = widthOf(kept)
  // R leaves out the corner cell.
  if (kept.length > 1 && kept[0].length === width - 1 && kept[1].length === width) kept[0] = ['', ...kept[0]]
  const notes = [...source.notes, ...skipped.notes('skipped-title', (list) => `Skipped ${list}, as titles or notes.`)]
  const swapped = Array.from({ length: width }, (_, column) => kept.map((row) => row[column] ?? ''))
  return sourceOfRows(swapped, { ...source, notes })
}
