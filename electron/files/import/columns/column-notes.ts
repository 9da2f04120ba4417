import type { ImportOptions } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import type { Warning } from '@shared/contracts/warning'
import { counted, grouped, listed, quoted, quotedList } from '@shared/contracts/wording'
import { excerpt, fix, rowList } from '../notes'
import { isInfinite } from '../values/missing'
import { valueUnder, type Occurrence } from './column-reader'
import { contentOf } from './evidence'
import type { FinishedColumn } from './finish-column'
import { namesOf, questions } from './questions'
import { holdsCodes } from './reading'

const MOST_COLUMNS_DETAILED = 10
const MOST_TEXTS_LISTED = 10

/** All that the user should know about how the values were read, with the questions first. */
export function columnNotes(columns: FinishedColumn[], options: ImportOptions): Warning[] {
  const retype = (label: string, found: FinishedColumn[], type: ColumnType): Warning['fixes'] => [
    fix(label, { types: { ...options.types, ...Object.fromEntries(found.map(({ column }) => [column.name, type])) } }),
  ]
  const notes = questions(columns, options)
  const note = (
    code: string,
    found: FinishedColumn[],
    message: (names: string) => string,
    fixes?: Warning['fixes'],
  ): void => {
    if (found.length) notes.push({ code, message: message(namesOf(found)), ...(fixes && { fixes }) })
  }

  const mixed = columns.filter((column) => column.reader.strays > 0 || nearType(column))
  for (const found of mixed.slice(0, MOST_COLUMNS_DETAILED)) {
    const near = nearType(found)
    if (near) {
      const words = occurrences(misfits(found, near))
      note(
        'mixed-column',
        [found],
        (name) => `${name} was read as categories, since among its ${near}s it has ${words}.`,
        retype(`Read as ${near}s, with the rest missing`, [found], near),
      )
    } else {
      const { strays, texts } = found.reader
      const which = `${counted(strays, 'cell')} that ${strays === 1 ? `is not a ${found.column.type} and was` : `are not ${found.column.type}s and were`}`
      note(
        'stray-text',
        [found],
        (name) => `${name} has ${which} read as missing: ${occurrences(texts)}.`,
        found.reading.forced ? undefined : retype('Read as categories', [found], 'category'),
      )
    }
  }
  note('stray-text', mixed.slice(MOST_COLUMNS_DETAILED), (names) => `There is also text among the values of ${names}.`)

  const codes = columns.filter(
    ({ reading, reader: { evidence } }) =>
      reading.type === 'category' && !reading.forced && holdsCodes(evidence) && evidence.numbers === evidence.present,
  )
  note(
    'codes-as-text',
    codes,
    (names) => `Kept ${names} as text, since leading zeros or very long digits would be lost as numbers.`,
    retype('Read as numbers', codes, 'number'),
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

/** The type that most cells of a category would fit. */
function nearType({ reading, reader: { evidence } }: FinishedColumn): ColumnType | undefined {
  if (reading.type !== 'category' || reading.forced || holdsCodes(evidence)) return undefined
  const most = (count: number): boolean => count > 0 && count * 2 >= evidence.present
  return most(evidence.numbers) ? 'number' : most(evidence.dates) ? 'date' : undefined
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
