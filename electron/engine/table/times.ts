import { sharedFloats } from '../math/arrays'
import { impliedDate } from './calendar'
import type { Column } from './table'

const TIME_NAME = /^(t|time|timestamp|year|yr|quarter|month|week|day|period|epoch|yyyymm(dd)?)$/i
const DATE_NAME = /(^|[^a-zA-Z])(date|Date|DATE)($|[^a-z])|[a-z]Date$/
const TIME_UNIT = /(^|[^a-z])(time|hour|shift|(week)?day|week|month|quarter|season|year|yr)([\W_]?name)?$/i
const CLOCK_TIME = /^(\d\d?:\d\d|[ap]m$)/i
/** These may as well be a measurement, or a fact about a person. */
const NOT_CALENDAR = /^t(ime)?$|birth|born|dob/i
const [EARLIEST, LATEST] = [Date.UTC(1700, 0), Date.UTC(2100, 0)]

export function looksLikeTime(column: Column): boolean {
  const { name, type } = column
  if (type === 'category') return spellsDates(column)
  return type === 'date' || TIME_NAME.test(name) || DATE_NAME.test(name)
}

export function isCalendar(column: Column): boolean {
  return looksLikeTime(column) && !NOT_CALENDAR.test(column.name)
}

/** Beside a date, the time of day makes one series, and so does the month beside the day. */
export function isPartOfTime(column: Column): boolean {
  return looksLikeTime(column) || TIME_UNIT.test(column.name) || CLOCK_TIME.test(column.levels[0] ?? '')
}

function isPlausibleDate(text: string): boolean {
  const time = impliedDate(text)
  return time >= EARLIEST && time < LATEST
}

function spellsDates({ levels }: Column): boolean {
  return levels.length > 1 && levels.every((level) => /\D/.test(level) && isPlausibleDate(level))
}

/** As dates where its values spell them, as 2024 Q1, Jan-24 and 20240131 do. */
export function asClock(column: Column): Column {
  const { name, type, values, levels } = column
  // Five digits are a spreadsheet's count of days.
  const least = DATE_NAME.test(name) ? 10_000 : 100_000
  const isDate = (value: number): boolean => Number.isNaN(value) || (value >= least && isPlausibleDate(String(value)))
  if (type === 'date' || !(type === 'category' ? spellsDates(column) : values.every(isDate))) return column
  const times = sharedFloats(values.length)
  times.set(values.map((value) => impliedDate(type === 'category' ? (levels[value] ?? '') : String(value))))
  return { name, type: 'date', values: times, levels: [] }
}

/** How many rows have a later time than the last row of their series, and how many an earlier one. */
export function movesOf({ values }: Column, series?: Column): { forward: number; back: number } {
  const moves = { forward: 0, back: 0 }
  const last = new Map<number | undefined, number>()
  values.forEach((time, row) => {
    if (Number.isNaN(time)) return
    const before = last.get(series?.values[row]) ?? time
    if (time !== before) moves[time > before ? 'forward' : 'back']++
    last.set(series?.values[row], time)
  })
  return moves
}

/** 1 where the rows go forward in time, −1 where they go back, and 0 for neither. A few may be out of place. */
export function directionOf(clock: Column, series?: Column): number {
  const { forward, back } = movesOf(clock, series)
  return Math.min(forward, back) <= 0.05 * (forward + back) ? Math.sign(forward - back) : 0
}

/** The clock that shows the newest rows to come first, unless another contradicts it. */
export function newestFirstBy(clocks: readonly Column[], series?: Column): Column | undefined {
  const directions = clocks.map((clock) => directionOf(clock, series))
  return directions.includes(1) ? undefined : clocks[directions.indexOf(-1)]
}
