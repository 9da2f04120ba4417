import { DAY_MS } from '@engine/table/table'
import { digitsAt, spansOf, type Parser, type Span } from './spelling'

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

/** UTC milliseconds under each order, or NaN where that gives no such day. */
export interface WrittenDate extends Record<DateOrder, number> {
  shortYear: boolean
  /** As in 1/2/2024, which is how American spreadsheets write. */
  unpadded: boolean
  /** As in 2010-11, which could be a season or a school year. */
  spansYears: boolean
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const WEEKDAY = '(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?'
const TIME =
  /(?:T|,? +|(?<=[a-z]\d{4}):)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?(?: \([a-z ]+\))?$/di
const NUMERIC = /^(\d{4}|\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?$/d
const YEAR_AND_MONTH = /^(\d{4})[-/M](\d\d?)$|^(\d\d?)[-/](\d{4})$/d
const DAY_FIRST = RegExp(`^${WEEKDAY}(\\d\\d?)(?:st|nd|rd|th|\\.)?[-/ ]?([a-z]{3,9})\\.?,?[-/ ]?(\\d{4}|\\d\\d)$`, 'di')
const MONTH_FIRST = RegExp(
  `^${WEEKDAY}([a-z]{3,9})\\.?[-/ ](?:(\\d\\d?)(?:st|nd|rd|th)?,?[-/ ](\\d\\d)?)??(\\d{4})?$`,
  'di',
)

type DayParser = (text: string, clock: number) => WrittenDate

/** For the dates that are spelt as this one is, with or without a time. A time with no zone is taken as it stands. */
export function dateParser(model: string): Parser<WrittenDate> | undefined {
  if (model.length > 60) return undefined
  const time = TIME.exec(model)
  const day = model.slice(0, time?.index)
  const parseDay = numericDay(day.replace(/[年月]/g, '-').replace('日', '.')) ?? namedDay(day) ?? wholeMonth(model)
  if (!parseDay) return undefined
  const parseClock = time && clockParser(time)
  return (text) => {
    const date = parseDay(text, parseClock ? parseClock(text) : 0)
    return Number.isNaN(date.dmy) && Number.isNaN(date.mdy) && Number.isNaN(date.ymd) ? undefined : date
  }
}

function numericDay(model: string): DayParser | undefined {
  const match = NUMERIC.exec(model)
  if (!match) return undefined
  const [a, , b, c] = spansOf(match)
  const dayOf = (text: string, year: Span, month: Span, day: Span): number =>
    timeOf(yearAt(text, year), digitsAt(text, month), digitsAt(text, day))
  if (a.length === 4) return (text, clock) => inAnyOrder(dayOf(text, a, b, c) + clock)
  const [dotted, unpadded, shortYear] = [match[2] === '.', a.length < 2 || b.length < 2, c.length < 4]
  // 1.2.10 is a version or a heading.
  if (dotted && unpadded && shortYear) return undefined
  return (text, clock) => {
    const dmy = dayOf(text, c, b, a) + clock
    // Nobody puts the month first with dots.
    const mdy = dotted ? dmy : dayOf(text, c, a, b) + clock
    return { dmy, mdy, ymd: shortYear ? dayOf(text, a, b, c) + clock : NaN, shortYear, unpadded, spansYears: false }
  }
}

function namedDay(model: string): DayParser | undefined {
  const dayFirst = DAY_FIRST.exec(model)
  const match = dayFirst ?? MONTH_FIRST.exec(model)
  if (!match) return undefined
  const spans = spansOf(match)
  const [day, name] = dayFirst ? [spans[0], match[2]] : [spans[1], match[1]]
  const year = spans.slice(2).findLast(({ length }) => length > 0)
  const month = MONTHS.findIndex((full) => full.startsWith(name.toLowerCase())) + 1
  if (!year || !month) return undefined
  return (text, clock) =>
    inAnyOrder(timeOf(yearAt(text, year), month, day.length ? digitsAt(text, day) : 1) + clock, year.length < 4)
}

function wholeMonth(model: string): DayParser | undefined {
  const match = YEAR_AND_MONTH.exec(model)
  if (!match) return undefined
  const spans = spansOf(match)
  const [yearSpan, monthSpan] = match[1] ? spans : spans.reverse()
  return (text) => {
    const [year, month] = [digitsAt(text, yearSpan), digitsAt(text, monthSpan)]
    // 1001-01 is a code, such as a site and a patient.
    const time = year >= 1700 && year <= 2100 ? timeOf(year, month, 1) : NaN
    return inAnyOrder(time, false, month === (year + 1) % 100)
  }
}

export function inAnyOrder(time: number, shortYear = false, spansYears = false): WrittenDate {
  return { dmy: time, mdy: time, ymd: time, shortYear, unpadded: false, spansYears }
}

/** Two-digit years run from 1930 to 2029, as in Excel. */
function yearAt(text: string, span: Span): number {
  const year = digitsAt(text, span)
  return span.length === 4 ? year : span.length < 2 ? 0 : year + (year < 30 ? 2000 : 1900)
}

/** Filled as they are needed, since Date.UTC would take most of the time to read a date. */
const monthStarts = new Float64Array(12 * 10_001)

function timeOf(year: number, month: number, day: number): number {
  if (year < 1000 || month < 1 || month > 12 || day < 1) return NaN
  const time = (monthStarts[12 * year + month] ||= Date.UTC(year, month - 1)) + (day - 1) * DAY_MS
  return day <= 28 || time < Date.UTC(year, month) ? time : NaN
}

function clockParser(match: RegExpExecArray): (text: string) => number {
  const [hourSpan, minuteSpan, secondSpan, fraction, , , zoneHour, zoneMinute] = spansOf(match)
  const half = match[5]?.toLowerCase()
  const zoneSign = match[6] === '-' ? -1 : 1
  const fractionPerMs = 10 ** (fraction.length - 3)
  return (text) => {
    const hour = digitsAt(text, hourSpan)
    const minute = digitsAt(text, minuteSpan)
    const second = digitsAt(text, secondSpan)
    if (hour > (half ? 12 : 24) || minute > 59 || second > 60) return NaN
    const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour
    const zone = zoneSign * (digitsAt(text, zoneHour) * 60 + digitsAt(text, zoneMinute))
    return ((hours * 60 + minute - zone) * 60 + second) * 1000 + Math.round(digitsAt(text, fraction) / fractionPerMs)
  }
}

/** A spreadsheet's count of days. The 1900 system includes a 29 February 1900 that never was. */
export function dateOfSerial(serial: number, from1904 = false): number {
  const epoch = from1904 ? timeOf(1904, 1, 1) : timeOf(1899, 12, serial >= 1 && serial < 60 ? 31 : 30)
  return epoch + Math.round(serial * DAY_MS)
}

/** For a column that the user says holds dates: a year, 20240131, 2024 Q1, 01.2024, Jan-24 or a count of days. */
export function impliedDate(text: string): number {
  const [, year, month = 1, day = 1] = /^(\d{4})(?:-?(\d\d)(\d\d)?)?$/.exec(text) ?? []
  if (year) return timeOf(Number(year), Number(month), Number(day))
  const quarter = /^(?=.*(\d{4}))(?=.*Q([1-4])).{6,7}$/i.exec(text)
  if (quarter) return timeOf(Number(quarter[1]), 3 * Number(quarter[2]) - 2, 1)
  const dotted = /^(\d\d?)\.(\d{4})$/.exec(text)
  if (dotted) return timeOf(Number(dotted[2]), Number(dotted[1]), 1)
  if (/^\d{5}(\.\d+)?$/.test(text)) return dateOfSerial(Number(text))
  return namedDay(`1 ${text}`)?.(`1 ${text}`, 0).dmy ?? NaN
}
