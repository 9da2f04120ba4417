import { sharedFloats } from '@engine/math/arrays'
import type { Column } from '@engine/table/table'
import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { columnNotes } from './columns/column-notes'
import { ColumnReader } from './columns/column-reader'
import { evidenceOf } from './columns/evidence'
import { finishColumn } from './columns/finish-column'
import { chooseReadings, differ, type Reading } from './columns/reading'
import { textOf } from './values/cells'
import { isMissing } from './values/missing'

/** A cell typed into a category, or null if it is missing. */
export function readLevel(cell: string, hasNaLevel = false): string | null {
  const text = textOf(cell)
  return isMissing(text) && !(text === 'NA' && hasNaLevel) ? null : text
}

/** A column from its cells, by the rules for a file. `options.types` can set its type. */
export function inferColumn(
  name: string,
  cells: readonly string[],
  options: ImportOptions = {},
): { column: Column; warnings: Warning[] } {
  const alsoMissing = new Set(options.missing)
  const read = (reading: Reading): ColumnReader => {
    const reader = new ColumnReader(reading, sharedFloats(cells.length), alsoMissing)
    cells.forEach((cell, index) => reader.addUnscanned(cell, index, index + 1))
    reader.finish()
    return reader
  }
  const first = read(chooseReadings([name], [evidenceOf(cells.slice(0, 100))], options)[0])
  const [reading] = chooseReadings([name], [first.evidence], options)
  const finished = finishColumn(
    name,
    differ(first.reading, reading, first.evidence) ? read(reading) : first,
    reading,
    cells.length,
    options,
  )
  return { column: finished.column, warnings: columnNotes([finished], options) }
}
