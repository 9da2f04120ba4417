import type { ImportOptions } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import type { Warning } from '@shared/contracts/warning'
import { quotedList } from '@shared/contracts/wording'
import { namesOf, retype, type FinishedColumn } from './finish-column'
import { holdsCodes } from './reading'

interface Caution {
  code: string
  applies(column: FinishedColumn): boolean
  message(names: string, first: FinishedColumn): string
  /** The other type that the columns could be read as. */
  offer?: ColumnType
}

const DATE_NAME = /date|datum|fecha|(^|[^a-z])(day|dob|born|when)([^a-z]|$)/i

const CAUTIONS: Caution[] = [
  {
    code: 'codes-as-text',
    applies: ({ reading, reader: { evidence } }) =>
      reading.type === 'category' && !reading.forced && holdsCodes(evidence) && evidence.numbers === evidence.present,
    message: (names) => `Kept ${names} as text, since leading zeros or very long digits would be lost as numbers.`,
    offer: 'number',
  },
  {
    code: 'mixed-units',
    applies: ({ column, reader: { evidence } }) => column.type === 'number' && evidence.mixesUnits,
    message: (names) =>
      `The numbers in ${names} do not all have the same percent or currency sign. 10% was read as 0.1, 10 as 10, and no currency was converted. Check that they are on one scale.`,
  },
  {
    code: 'two-digit-years',
    applies: ({ column, reader }) => column.type === 'date' && reader.evidence.shortYears,
    message: (names) => `Two-digit years in ${names} were read as 1930 to 2029. Write four digits for other years.`,
  },
  {
    code: 'day-counts',
    // From 1954 to 2064.
    applies: (found) =>
      DATE_NAME.test(found.column.name) && holdsOnly(found, 1, (value) => value >= 2e4 && value <= 6e4),
    message: (names) =>
      `The numbers in ${names} could be a spreadsheet’s dates, where 45292 is 1 January 2024. They were read as numbers.`,
    offer: 'date',
  },
  {
    code: 'dotted-months',
    // From 1950 to 2050.
    applies: (found) => holdsOnly(found, 3, (value) => value > 1 && value < 13 && Math.abs((value % 1) - 0.2) <= 0.005),
    message: (names) =>
      `The numbers in ${names} could be months, where 01.2024 is January 2024. They were read as numbers.`,
    offer: 'date',
  },
  {
    code: 'swapped-dates',
    applies: ({ column, reader: { evidence } }) =>
      column.type === 'date' && evidence.orderMatters && evidence.storedEarlyDays && !evidence.storedLateDays,
    message: (names) =>
      `The days and months in ${names} may be swapped: the workbook holds some as dates, all on or before the 12th, and others as text. That happens when a spreadsheet expects the other order. Check them against their source.`,
  },
  {
    code: 'lost-characters',
    applies: ({ column }) => column.levels.some((level) => level.includes('\uFFFD')),
    message: (names) =>
      `Some letters in ${names} could not be read, and show as \uFFFD, so categories may have merged. Choose another encoding (--encoding), or save the file as UTF-8.`,
  },
  {
    code: 'merged-case',
    applies: ({ categories }) => Boolean(categories?.merged.length),
    message: (names, { categories }) =>
      `Merged spellings that differ only in case in ${names}, such as ${quotedList(categories?.merged[0] ?? [])}.`,
  },
]

/** What was read in a way that the user may not expect. */
export function cautions(columns: FinishedColumn[], options: ImportOptions): Warning[] {
  return CAUTIONS.flatMap(({ code, applies, message, offer }) => {
    const found = columns.filter(applies)
    if (found.length === 0) return []
    const fixes = offer && retype(`Read as ${offer}s`, found, offer, options)
    return { code, message: message(namesOf(found), found[0]), ...(fixes && { fixes }) }
  })
}

/** Whether a column that was taken for numbers has at least so many, and all pass the test. */
function holdsOnly(
  { column, reading, reader }: FinishedColumn,
  least: number,
  test: (value: number) => boolean,
): boolean {
  if (column.type !== 'number' || reading.forced || reader.evidence.numbers < least) return false
  return column.values.every((value) => Number.isNaN(value) || test(value))
}
