import { DAY_MS } from '@engine/table/table'

export const DATE_ORDERS = ['dmy', 'mdy', 'ymd'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

/** UTC milliseconds under each order, or NaN where that gives no such day. */
export interface WrittenDate extends Record<DateOrder, number> {
  shortYear: boolean
  /** As in 1/2/2024, which is how American spreadsheets write. */
  unpadded: boolean
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const TIME =
  /(?:T|,? +)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i
const NUMERIC = /^(\d{4}|\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)$/
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i
const DAY_FIRST = /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d\d)$/i
const MONTH_FIRST = /^([a-z]{3,9})\.?[-/ ](?:(\d\d?)(?:st|nd|rd|th)?,?[-/ ](\d\d)?)??(\d{4})?$/i

/** Reads the usual spellings of a date, with or without a time. A time with no zone is taken as it stands. */
export function parseDate(text: string): WrittenDate | undefined {
  if (text.length > 60) return undefined
  const time = TIME.exec(text)
  const day = time ? text.slice(0, time.index) : text
  const clock = time ? clockOf(time) : 0
  const date = numericDate(day, clock) ?? namedDate(day.replace(WEEKDAY, ''), clock)
  return date && DATE_ORDERS.some((order) => !Number.isNaN(date[order])) ? date : undefined
}

function numericDate(text: string, clock: number): WrittenDate | undefined {
  const match = NUMERIC.exec(text)
  if (!match) return undefined
  const [, a, mark, b, c] = match
  if (a.length === 4) return inAnyOrder(dayOf(a, b, c) + clock, a)
  const unpadded = a.length < 2 || b.length < 2
  // 1.2.10 is a version or a heading.
  if (mark === '.' && unpadded && c.length < 4) return undefined
  const dmy = dayOf(c, b, a) + clock
  // Nobody puts the month first with dots.
  const mdy = mark === '.' ? dmy : dayOf(c, a, b) + clock
  return { dmy, mdy, ymd: c.length === 4 ? NaN : dayOf(a, b, c) + clock, shortYear: c.length < 4, unpadded }
}

function namedDate(text: string, clock: number): WrittenDate | undefined {
  const [dayFirst, monthFirst] = [DAY_FIRST.exec(text), MONTH_FIRST.exec(text)]
  const [day = '1', name, year] = dayFirst?.slice(1) ?? [
    monthFirst?.[2],
    monthFirst?.[1],
    monthFirst?.[4] ?? monthFirst?.[3],
  ]
  if (!name || !year) return undefined
  const month = MONTHS.findIndex((full) => full.startsWith(name.toLowerCase())) + 1
  return inAnyOrder(dayOf(year, month, day) + clock, year)
}

function inAnyOrder(time: number, year: string): WrittenDate {
  return { dmy: time, mdy: time, ymd: time, shortYear: year.length < 4, unpadded: false }
}

/** Two-digit years run from 1930 to 2029, as in Excel. */
function dayOf(year: string, month: string | number, day: string): number {
  const fullYear = Number(year) + (year.length === 4 ? 0 : Number(year) < 30 ? 2000 : 1900)
  const [monthNumber, dayNumber] = [Number(month), Number(day)]
  if (year.length < 2 || fullYear < 1000 || monthNumber < 1 || monthNumber > 12 || dayNumber < 1) return NaN
  const time = Date.UTC(fullYear, monthNumber - 1, dayNumber)
  return dayNumber <= 28 || time < Date.UTC(fullYear, monthNumber, 1) ? time : NaN
}

function clockOf([
  ,
  hour,
  minute,
  second = '0',
  half,
  sign,
  zoneHour = '0',
  zoneMinute = '0',
]: RegExpExecArray): number {
  const seconds = Number(second.replace(',', '.'))
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || seconds >= 61) return NaN
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute))
  return Math.round(((hours * 60 + Number(minute) - zone) * 60 + seconds) * 1000)
}

/** A spreadsheet's count of days. The 1900 system includes a 29 February 1900 that never was. */
export function dateOfSerial(serial: number, from1904 = false): number {
  const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, serial >= 1 && serial < 60 ? 31 : 30)
  return epoch + Math.round(serial * DAY_MS)
}

/** For a column that the user says holds dates: a year, 20240131, or a spreadsheet's count of days. */
export function dateOfNumber(text: string): number {
  const digits = /^(\d{4})(?:-?(\d\d)(\d\d)|-(\d\d))?$/.exec(text)
  if (digits) return dayOf(digits[1], digits[2] ?? digits[4] ?? 1, digits[3] ?? '1')
  return /^\d{5}(\.\d+)?$/.test(text) ? dateOfSerial(Number(text)) : NaN
}
