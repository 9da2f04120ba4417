import { sharedFloats } from '@engine/math/arrays'
import type { Table } from '@engine/table/table'
import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { columnNotes } from './columns/column-notes'
import { ColumnReader } from './columns/column-reader'
import { evidenceOf, type Evidence } from './columns/evidence'
import { finishColumn, type FinishedColumn } from './columns/finish-column'
import { chooseReadings, differ } from './columns/reading'
import { findLayout, type Layout } from './layout/layout'
import { withoutMargins } from './layout/margins'
import { renamingNotes } from './layout/names'
import { withoutSubtotals } from './layout/subtotals'
import { checkSize, mostRows } from './limits'
import { readRows } from './read-rows'
import { firstRows, type Source } from './sources/source'

export interface Imported {
  table: Table
  warnings: Warning[]
  /** How its values were read, as options for a file like it. */
  conventions?: ImportOptions
}

interface TableRead extends Imported {
  /** The settings in force, chosen or detected. */
  settings: ImportOptions
}

const SAMPLE_ROWS = 300
/** For blank lines and notes, when the rows are judged by the number of lines. */
const SPARE_LINES = 1000
const MOST_CELLS_SAMPLED = 100_000

/**
 * Reads each column as its first rows suggest. Where the whole column then shows otherwise (a word or a decimal comma
 * far down), that column is read again, so no text has to be kept.
 */
export async function readTable(
  source: Source,
  chosen: ImportOptions,
  onProgress?: (fraction: number) => void,
): Promise<TableRead> {
  const options = { ...chosen, ...source.settings }
  const layout = findLayout((await firstRows(source, SAMPLE_ROWS + (options.headerRow ?? 0))).rows, options)
  const { names, firstRow } = layout
  checkSize(0, names.length)
  const spare = Math.min(SPARE_LINES, Math.ceil(mostRows(names.length) / 100))
  const lines = await source.countRows(mostRows(names.length) + firstRow + spare)
  const capacity = Math.max(0, lines - firstRow + 1)
  checkSize(capacity - spare, names.length)

  // One buffer for all: sending many to a worker takes time that grows with the square of their number.
  const store = sharedFloats(capacity * names.length)
  const alsoMissing = new Set(options.missing)
  const guesses = chooseReadings(names, sampleEvidence(layout), options)
  const first = guesses.map(
    (guess, column) => new ColumnReader(guess, store.subarray(column * capacity, (column + 1) * capacity), alsoMissing),
  )
  const { rows, notes } = await readRows(source, layout, first, options, (row) => onProgress?.((0.9 * row) / lines))
  if (rows === 0)
    throw new InputError(
      'There are no rows of data below the column names. Choose a file or sheet that holds some rows.',
    )
  if (rows > capacity) throw changedMeanwhile()
  checkSize(rows, names.length)

  const readings = chooseReadings(
    names,
    first.map(({ evidence }) => evidence),
    options,
  )
  const second = first.map(({ reading, evidence, values }, column) =>
    differ(reading, readings[column], evidence) ? new ColumnReader(readings[column], values, alsoMissing) : undefined,
  )
  if (second.some(Boolean))
    await readRows(source, layout, second, options, (row) => onProgress?.(0.9 + (0.1 * row) / lines))

  const all = names.map((name, column) =>
    finishColumn(name, second[column] ?? first[column], readings[column], rows, options),
  )
  const { kept, notes: columnsSkipped } = withoutMargins(all, layout, rows)
  const renamed = layout.headerRow
    ? renamingNotes(kept.map((index) => ({ given: layout.given[index], name: names[index] })))
    : []
  const columns = kept.map((index) => all[index])
  const whole = { rows, columns: columns.map(({ column }) => column) }
  const { table, notes: subtotals } = options.keepFooter ? { table: whole, notes: [] } : withoutSubtotals(whole)
  onProgress?.(1)
  return {
    table,
    warnings: [
      ...columnNotes(columns, options),
      ...source.notes,
      ...layout.notes,
      ...notes,
      ...subtotals,
      ...columnsSkipped,
      ...renamed,
    ],
    settings: { ...conventionsOf(columns), ...options, headerRow: layout.headerRow },
  }
}

export function changedMeanwhile(): InputError {
  return new InputError('The file changed while it was being read. Open it again once it is saved.')
}

function sampleEvidence({ names, sample }: Layout): Evidence[] {
  const rows = sample.slice(0, Math.max(2, MOST_CELLS_SAMPLED / names.length))
  return names.map((_, column) => evidenceOf(rows.map(({ cells }) => cells[column] ?? '')))
}

function conventionsOf(columns: FinishedColumn[]): ImportOptions {
  return {
    decimal: columns.find(
      ({ reading, reader: { evidence } }) => reading.type === 'number' && evidence.numbers > evidence.unmarked,
    )?.reading.decimal,
    dateOrder: columns.find(({ reading, reader }) => reading.type === 'date' && reader.evidence.orderMatters)?.reading
      .dateOrder,
  }
}
