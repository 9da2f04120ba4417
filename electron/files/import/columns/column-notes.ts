import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import { grouped, listed, quoted, quotedList } from '@shared/contracts/wording'
import { isInfinite } from '../values/missing'
import type { FinishedColumn } from './finish-column'
import { namesOf, questions } from './questions'
import { holdsCodes } from './reading'
import { MOST_TEXTS_LISTED, retype, strayNotes } from './stray-notes'

const DATE_NAME = /date|datum|fecha|(^|[^a-z])(day|dob|born|when)([^a-z]|$)/i

/** All that the user should know about how the values were read, with the questions first. */
export function columnNotes(columns: FinishedColumn[], options: ImportOptions): Warning[] {
  const notes = [...questions(columns, options), ...strayNotes(columns, options)]
  const note = (
    code: string,
    found: FinishedColumn[],
    message: (names: string) => string,
    fixes?: Warning['fixes'],
  ): void => {
    if (found.length) notes.push({ code, message: message(namesOf(found)), ...(fixes && { fixes }) })
  }

  const codes = columns.filter(
    ({ reading, reader: { evidence } }) =>
      reading.type === 'category' && !reading.forced && holdsCodes(evidence) && evidence.numbers === evidence.present,
  )
  note(
    'codes-as-text',
    codes,
    (names) => `Kept ${names} as text, since leading zeros or very long digits would be lost as numbers.`,
    retype('Read as numbers', codes, 'number', options),
  )
  note(
    'mixed-units',
    columns.filter(mixesUnits),
    (names) =>
      `The numbers in ${names} do not all have the same percent or currency sign. 10% was read as 0.1, 10 as 10, and no currency was converted. Check that they are on one scale.`,
  )
  note(
    'two-digit-years',
    columns.filter(({ column, reader }) => column.type === 'date' && reader.evidence.shortYears),
    (names) => `Two-digit years in ${names} were read as 1930 to 2029. Write four digits for other years.`,
  )
  const serials = columns.filter(holdsDayCounts)
  note(
    'day-counts',
    serials,
    (names) =>
      `The numbers in ${names} could be a spreadsheet’s dates, where 45292 is 1 January 2024. They were read as numbers.`,
    retype('Read as dates', serials, 'date', options),
  )
  const merged = columns.filter(({ categories }) => categories?.merged.length)
  note(
    'merged-case',
    merged,
    (names) =>
      `Merged spellings that differ only in case in ${names}, such as ${quotedList(merged[0].categories?.merged[0] ?? [])}.`,
  )
  for (const [code, infinite] of [
    ['infinite-values', true],
    ['read-as-missing', false],
  ] as const) {
    const { found, spellings } = missingSpellings(columns, infinite)
    note(
      code,
      found,
      (names) =>
        `Read ${spellings} as missing in ${names}${infinite ? ', since no analysis can use an infinite value' : ''}.`,
    )
  }
  return notes
}

/** From 1954 to 2064, in a column named like a date. */
function holdsDayCounts({ column: { name, type, values }, reading, reader }: FinishedColumn): boolean {
  if (type !== 'number' || reading.forced || reader.evidence.numbers === 0 || !DATE_NAME.test(name)) return false
  return !values.some((value) => value < 20_000 || value > 60_000)
}

function mixesUnits({ column, reader: { evidence } }: FinishedColumn): boolean {
  const { units } = evidence
  return (
    column.type === 'number' &&
    units !== undefined &&
    (units.size > 1 || (units.get('%') ?? evidence.numbers) < evidence.numbers)
  )
}

function missingSpellings(
  columns: FinishedColumn[],
  infinite: boolean,
): { found: FinishedColumn[]; spellings: string } {
  const totals = new Map<string, number>()
  const found = columns.filter(({ reader, categories }) => {
    const spellings = [...(categories?.missing ?? reader.missing ?? [])].filter(
      ([text]) => isInfinite(text) === infinite,
    )
    for (const [text, count] of spellings) totals.set(text, (totals.get(text) ?? 0) + count)
    return spellings.length > 0
  })
  return {
    found,
    spellings: listed(
      Array.from(totals, ([text, count]) => `${quoted(text)} (${grouped(count)})`),
      MOST_TEXTS_LISTED,
    ),
  }
}
