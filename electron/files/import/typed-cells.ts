import { sharedFloats } from '@engine/math/arrays'
import type { Column } from '@engine/table/table'
import type { ImportOptions } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import type { Warning } from '@shared/contracts/warning'
import { columnNotes } from './columns/column-notes'
import { ColumnReader, valueUnder } from './columns/column-reader'
import { evidenceOf } from './columns/evidence'
import { finishColumn } from './columns/finish-column'
import { chooseReadings, differ, type Reading } from './columns/reading'
import { textOf } from './values/cells'
import { contentOf } from './values/content'
import { isMissing } from './values/missing'

/**
 * One cell typed into a column: a number, a date in UTC milliseconds, or a level's text. Null is missing, and
 * undefined does not fit the type. `decimal` and `dateOrder` settle what the text leaves open.
 */
export function readCell(
  cell: string,
  type: ColumnType,
  options: ImportOptions = {},
): number | string | null | undefined {
  const text = textOf(cell)
  if (type === 'category') return isMissing(text) && !(text === 'NA' && options.naText === 'level') ? null : text
  const content = contentOf(text)
  if (content === 'missing') return null
  const value = valueUnder(readingOf('', [text], { ...options, types: { '': type } }), content, text)
  return Number.isNaN(value) ? undefined : value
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
  const first = read(readingOf(name, cells.slice(0, 100), options))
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

function readingOf(name: string, cells: readonly string[], options: ImportOptions): Reading {
  return chooseReadings([name], [evidenceOf(cells)], options)[0]
}
