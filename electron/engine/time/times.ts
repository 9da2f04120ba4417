import { sharedFloats } from '../math/arrays'
import { impliedDate } from './calendar'
import {
  endsInUnit,
  isCycle,
  isNamedLikeDate,
  isNamedLikeFact,
  isNamedLikeStamp,
  isNamedLikeTime,
  isYear,
  mayHoldYears,
} from './names'
import type { Column } from '../table/table'

const CLOCK_TIME = /^(\d\d?:\d\d|[ap]m$)/i
const [EARLIEST, LATEST] = [Date.UTC(1700, 0), Date.UTC(2100, 0)]

export function looksLikeTime(column: Column): boolean {
  const { name, type } = column
  if (type === 'category') return spellsDates(column)
  return type === 'date' || isNamedLikeTime(name) || holdsYears(column)
}

/** As `yearID`, `Season` and `TIME_PERIOD` may. */
export function holdsYears({ name, type, values }: Column): boolean {
  const isYearOrMissing = (value: number): boolean => !(value < 1700 || value > 2100 || value % 1 > 0)
  return type === 'number' && mayHoldYears(name) && values.every(isYearOrMissing)
}

export function isBirthday({ name }: Column): boolean {
  return /birth|born|dob/i.test(name)
}

/** Such as a birthday or an expiry date. */
export function isFact(column: Column): boolean {
  return isBirthday(column) || isNamedLikeFact(column.name)
}

/** Birthdays are facts about people, and a number named time may be a measurement. */
export function isCalendar(column: Column): boolean {
  const { name, type } = column
  return (
    looksLikeTime(column) &&
    !isBirthday(column) &&
    (type !== 'number' || !/^t(ime)?$/i.test(name) || holdsYears(column))
  )
}

/** Beside a date, the time of day makes one series, and so does the month beside the day. */
export function isPartOfTime(column: Column): boolean {
  return looksLikeTime(column) || endsInUnit(column.name) || CLOCK_TIME.test(column.levels[0] ?? '')
}

/** Unlike a month or a day, it never starts again within one series. */
export function isDateOrYear(clock: Column): boolean {
  return (
    isCalendar(clock) &&
    (clock.type === 'date' || isYear(clock.name) || isNamedLikeStamp(clock.name) || holdsYears(clock))
  )
}

function isPlausibleDate(text: string): boolean {
  const time = impliedDate(text)
  return time >= EARLIEST && time < LATEST
}

/** Its values rise with the time, at least within a day or a year. */
export function isOrderedPartOfTime(column: Column): boolean {
  return column.type === 'category' ? column.levels.every((level) => /^\d\d:\d\d/.test(level)) : isPartOfTime(column)
}

function spellsDates({ levels, values }: Column): boolean {
  if (levels.length < 2 || !levels.every((level) => /\D/.test(level) && isPlausibleDate(level))) return false
  // Jan-24 is a day and not a year if the month seldom changes from row to row.
  const monthAt = (row: number): string | undefined => levels[values[row]]?.slice(0, 3)
  const changes = (): number => values.filter((_, row) => monthAt(row) !== monthAt(row - 1)).length
  return !/^[a-z]{3,}\W*\d\d$/i.test(levels[0]) || changes() >= 0.9 * levels.length
}

/** As dates where its values spell them, as 2024 Q1, Jan-24 and 20240131 do. */
export function asClock(column: Column): Column {
  const { name, type, values, levels } = column
  // Five digits are a spreadsheet's count of days.
  const least = isNamedLikeDate(name) ? 10_000 : 100_000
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
  let [current, before] = [series?.values[0], NaN]
  for (let row = 0; row < values.length; row++) {
    if (series && series.values[row] !== current) {
      last.set(current, before)
      before = last.get((current = series.values[row])) ?? NaN
    }
    const time = values[row]
    if (time > before) moves.forward++
    else if (time < before) moves.back++
    if (!Number.isNaN(time)) before = time
  }
  return moves
}

/** Some rows go forward in time, and others back. */
export function movesBothWays(clock: Column, series?: Column): boolean {
  const { forward, back } = movesOf(clock, series)
  return forward > 0 && back > 0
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

/** As the months do from September to August. Sorting by such a column would put the start last. */
export function wrapsRound(clock: Column, series?: Column): boolean {
  if (clock.type === 'date' || !isCycle(clock.name)) return false
  const { forward, back } = movesOf(clock, series)
  return forward > 0 && back > 0 && Math.min(forward, back) <= (forward + back) / 3
}
