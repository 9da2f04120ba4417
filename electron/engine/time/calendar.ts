import { DAY_MS } from '../table/table'

const MONTHS = 'january february march april may june july august september october november december'.split(' ')

/** From 1, or 0 if no month starts so. */
export function monthNamed(start: string): number {
  return MONTHS.findIndex((full) => full.startsWith(start.toLowerCase())) + 1
}

/** Two-digit years run from 1930 to 2029, as in Excel. */
export function fullYear(year: number): number {
  return year >= 100 ? year : year + (year < 30 ? 2000 : 1900)
}

/** Filled as they are needed, since Date.UTC would take most of the time to read a date. */
const monthStarts = new Float64Array(12 * 10_001)

export function timeOf(year: number, month: number, day: number): number {
  if (year < 1000 || month < 1 || month > 12 || day < 1) return NaN
  const time = (monthStarts[12 * year + month] ||= Date.UTC(year, month - 1)) + (day - 1) * DAY_MS
  return day <= 28 || time < Date.UTC(year, month) ? time : NaN
}

/** A spreadsheet's count of days. The 1900 system includes a 29 February 1900 that never was. */
export function dateOfSerial(serial: number, from1904 = false): number {
  const epoch = from1904 ? timeOf(1904, 1, 1) : timeOf(1899, 12, serial >= 1 && serial < 60 ? 31 : 30)
  return epoch + Math.round(serial * DAY_MS)
}

/** The first week holds 4 January. */
function mondayOfWeek(year: number, week: number): number {
  const fourth = timeOf(year, 1, 4)
  return fourth + (7 * (week - 1) - ((new Date(fourth).getUTCDay() + 6) % 7)) * DAY_MS
}

/** For what is known to be a date: a year, FY24, 2023/24, 20240131, 2024 Q1, 2024-W05, 01.2024, Jan-24 or a count of days. */
export function impliedDate(text: string): number {
  const [, fiscal, first, second] = /^(?:FY ?(\d\d|\d{4})|(\d{4})(?:[/–]|-(?=\d{4}))(\d\d|\d{4}))$/i.exec(text) ?? []
  if (fiscal) return timeOf(fullYear(Number(fiscal)), 1, 1)
  if (Number(second) % 100 === (Number(first) + 1) % 100) return timeOf(Number(first), 1, 1)
  const [, year, month = 1, day = 1] = /^(\d{4})(?:-?(\d\d)(\d\d)?)?$/.exec(text) ?? []
  // 1951-52 is a season.
  if (year && Number(month) === (Number(year) + 1) % 100 && !(Number(month) >= 1 && Number(month) <= 12))
    return timeOf(Number(year), 1, 1)
  if (year) return timeOf(Number(year), Number(month), Number(day))
  // The World Bank's label for a year.
  if (/^\d{4} \[YR\d{4}]$/.test(text)) return timeOf(parseInt(text), 1, 1)
  const week = /^(\d{4})[- ]?W(\d\d?)$/i.exec(text)
  if (week) return mondayOfWeek(Number(week[1]), Number(week[2]))
  const quarter = /^(?=.*(\d{4}))(?=.*Q([1-4])).{6,7}$/i.exec(text)
  if (quarter) return timeOf(Number(quarter[1]), 3 * Number(quarter[2]) - 2, 1)
  const dotted = /^(\d\d?)\.(\d{4})$/.exec(text)
  if (dotted) return timeOf(Number(dotted[2]), Number(dotted[1]), 1)
  if (/^\d{5}(\.\d+)?$/.test(text)) return dateOfSerial(Number(text))
  const named = /^([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d\d)$/i.exec(text.replace(/^(\d{4})[-/ ](.*)/, '$2 $1'))
  return named ? timeOf(fullYear(Number(named[2])), monthNamed(named[1]), 1) : NaN
}

/** A pattern whose groups are the hour, minute, second, its fraction, and the a or p of am or pm. */
export const TIME_OF_DAY = '(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d+))?)? ?(?:([ap])\\.?m\\.?)?'

/** NaN where no clock shows it. `half` is the a or p. */
export function millisecondsOfDay(hour: number, minute: number, second: number, half?: string): number {
  if (hour > (half ? 12 : 24) || minute > 59 || second >= 61) return NaN
  const hours = half ? (hour % 12) + (half === 'p' || half === 'P' ? 12 : 0) : hour
  return ((hours * 60 + minute) * 60 + second) * 1000
}
