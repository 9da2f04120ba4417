import type { ImportOptions } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import type { Warning } from '@shared/contracts/warning'
import { counted, listed, quoted } from '@shared/contracts/wording'
import { excerpt, rowList } from '../notes'
import { contentOf } from '../values/content'
import { valueUnder, type Occurrence } from './column-reader'
import { namesOf, retype, type FinishedColumn } from './finish-column'
import { holdsCodes } from './reading'

const MOST_COLUMNS_DETAILED = 10
export const MOST_TEXTS_LISTED = 10

/** Lists by row the words among numbers or dates, whether they became missing or made the column text. */
export function strayNotes(columns: FinishedColumn[], options: ImportOptions): Warning[] {
  const mixed = columns.filter((column) => column.reader.strays > 0 || nearType(column))
  const notes = mixed.slice(0, MOST_COLUMNS_DETAILED).map((found) => {
    const near = nearType(found)
    return near ? mixedNote(found, near, options) : strayNote(found, options)
  })
  const rest = mixed.slice(MOST_COLUMNS_DETAILED)
  if (rest.length)
    notes.push({ code: 'stray-text', message: `There is also text among the values of ${namesOf(rest)}.` })
  return notes
}

function strayNote(found: FinishedColumn, options: ImportOptions): Warning {
  const { column, reader, reading } = found
  return {
    code: 'stray-text',
    message: `Among the ${column.type}s of ${quoted(column.name)}, ${counted(reader.strays, 'cell')} did not fit and became missing: ${occurrences(reader.texts)}.`,
    fixes: reading.forced ? [] : retype('Read as categories', [found], 'category', options),
  }
}

function mixedNote(found: FinishedColumn, near: ColumnType, options: ImportOptions): Warning {
  return {
    code: 'mixed-column',
    message: `${quoted(found.column.name)} was read as categories, since among its ${near}s it has ${occurrences(misfits(found, near))}.`,
    fixes: retype(`Read as ${near}s, with the rest missing`, [found], near, options),
  }
}

/** The type that most cells of a category would fit. */
function nearType({ reading, reader: { evidence } }: FinishedColumn): ColumnType | undefined {
  if (reading.type !== 'category' || reading.forced || holdsCodes(evidence)) return undefined
  const most = (count: number): boolean => count > 0 && count * 2 >= evidence.present
  return most(evidence.numbers) ? 'number' : evidence.surelyDates && most(evidence.dates) ? 'date' : undefined
}

function misfits({ reader, reading }: FinishedColumn, type: ColumnType): Occurrence[] {
  return reader.texts.filter(({ text }) => {
    const content = contentOf(text)
    return content !== 'missing' && Number.isNaN(valueUnder({ ...reading, type }, content, text))
  })
}

function occurrences(texts: Occurrence[]): string {
  return listed(
    texts.map(({ text, rows, count }) => `${excerpt(text)} (${rowList(rows, count)})`),
    MOST_TEXTS_LISTED,
  )
}
