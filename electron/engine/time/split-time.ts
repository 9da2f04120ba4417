import { sharedFloats } from '../math/arrays'
import { monthNamed, timeOf } from './calendar'
import { DAY_MS, type Column } from '../table/table'

/** A time that is spread over several columns, as dates under the name of the coarsest. */
export interface JoinedTime extends Column {
  parts: string[]
}

const PART_NAMES = {
  year: /^(year|yr)$/i,
  month: /^(month([\W_]?name)?|mnth|mon?|period)$/i,
  quarter: /^(quarter|qtr|period)$/i,
  week: /^(week|wk)$/i,
  day: /^day$/i,
  hour: /^(hour|hr|time)$/i,
  minute: /^minute$/i,
}
type Unit = keyof typeof PART_NAMES

const MINUTE_MS = 60_000

export function couldHoldPartOfTime({ name, type }: Column): boolean {
  return type === 'date' || Object.values(PART_NAMES).some((pattern) => pattern.test(name))
}

/** A year with its month, quarter or week, or a day with its hour. Every row must have every part. */
export function joinTime(columns: readonly Column[]): JoinedTime | undefined {
  const part = (unit: Unit): Column | undefined =>
    columns
      .filter(({ name }) => PART_NAMES[unit].test(name))
      .map((column) => ({ ...column, values: numbersIn(column, unit) }))
      .find(({ values }) => !values.some(Number.isNaN))
  const dates = columns.filter(({ type }) => type === 'date')
  if (dates.length > 1) return undefined
  const coarse = dates.length ? { ...dates[0], parts: [dates[0].name] } : withinYear(part)
  const time = coarse && (dates.length || coarse.parts.length > 2) ? withinDay(coarse, part) : coarse
  return time && time.parts.length > 1 && !time.values.some(Number.isNaN) ? time : undefined
}

type FindPart = (unit: Unit) => Column | undefined

function withinYear(part: FindPart): JoinedTime | undefined {
  const year = part('year')
  if (!year) return undefined
  const [month, quarter] = [part('month'), part('quarter')]
  // With small values they may be the week of the month and the day of the week.
  const [week, day] = [part('week'), part('day')].map((fine) =>
    fine?.values.some((value) => value > 7) ? fine : undefined,
  )
  const at = (column: Column | undefined, row: number): number => column?.values[row] ?? 1
  const unlessWrapped = (fine: Column, last: number, parts: Column[], time: RowTime): JoinedTime | undefined =>
    wrapsWithin(year, fine, last - 1) ? undefined : joined({ ...year, parts: [year.name] }, parts, time)
  if (week && !(month && day)) return unlessWrapped(week, 52, [week], weekTimes(year, week))
  if (month) {
    const time: RowTime = (row) => timeOf(at(year, row), at(month, row), at(day, row))
    return unlessWrapped(month, 12, day ? [month, day] : [month], time)
  }
  return quarter && unlessWrapped(quarter, 4, [quarter], (row) => timeOf(at(year, row), 3 * at(quarter, row) - 2, 1))
}

function withinDay(days: JoinedTime, part: FindPart): JoinedTime {
  const [hour, minute] = [part('hour'), part('minute')]
  if (!hour || days.values.some((time) => time % DAY_MS !== 0)) return days
  const turn = hour.values.some((value) => value >= 13) ? 20 : 11
  if (wrapsWithin(days, hour, turn)) return days
  const time: RowTime = (row) => days.values[row] + (60 * hour.values[row] + (minute?.values[row] ?? 0)) * MINUTE_MS
  return joined(days, minute ? [hour, minute] : [hour], time)
}

type RowTime = (row: number) => number

function joined(coarse: JoinedTime, finer: readonly Column[], time: RowTime): JoinedTime {
  const values = sharedFloats(coarse.values.length)
  for (let row = 0; row < values.length; row++) values[row] = Math.round(time(row))
  return {
    name: coarse.name,
    type: 'date',
    values,
    levels: [],
    parts: [...coarse.parts, ...finer.map(({ name }) => name)],
  }
}

/** The calendar would misorder a fiscal year, where December meets January, or a shift, where 23:00 meets 0:00. */
function wrapsWithin({ values: coarse }: Column, { values }: Column, leap: number): boolean {
  return values.some((value, row) => coarse[row] === coarse[row - 1] && Math.abs(value - values[row - 1]) >= leap)
}

/** Calendars differ on which years have a 53rd week, so the data decide. */
function weekTimes({ values: years }: Column, { values: weeks }: Column): RowTime {
  const longYears = [...new Set(years.filter((_, row) => weeks[row] === 53))]
  const start = timeOf(years[0], 1, 1)
  return (row) => {
    const weeksBefore = 52 * (years[row] - years[0]) + longYears.filter((year) => year < years[row]).length
    return start + 7 * DAY_MS * (weeksBefore + weeks[row] - 1)
  }
}

const RANGES: Record<Unit, [number, number]> = {
  year: [1000, 2200],
  month: [1, 12],
  quarter: [1, 4],
  week: [1, 53],
  day: [1, 31],
  hour: [0, 24],
  minute: [0, 59],
}

/** NaN for a value that is no such part. A bare number under “period” or “time” could count anything. */
function numbersIn({ name, type, values, levels }: Column, unit: Unit): Float64Array {
  const [least, most] = RANGES[unit]
  const checked = (value: number): number => (value >= least && value <= most ? value : NaN)
  if (type === 'category') {
    const byLevel = levels.map((level) => checked(spelled(level, unit)))
    return values.map((code) => byLevel[code] ?? NaN)
  }
  const isNamed = type === 'number' && !/^(period|time)$/i.test(name)
  return values.map((value) => (isNamed && Number.isInteger(value) ? checked(value) : NaN))
}

function spelled(text: string, unit: Unit): number {
  if (unit === 'hour') return hoursIn(text)
  if (unit === 'month' && /^[a-z]{3,}\.?$/i.test(text)) return monthNamed(text.replace('.', ''))
  return Number(new RegExp(`^${unit[0]}(\\d\\d?)$`, 'i').exec(text)?.[1])
}

function hoursIn(text: string): number {
  const [, hour, minute, second = 0, half] = /^(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)?$/i.exec(text) ?? []
  const whole = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour)
  return whole + Number(minute) / 60 + Number(second) / 3600
}
