import { sharedFloats } from '../math/arrays'
import { impliedDate, millisecondsOfDay, monthNamed, TIME_OF_DAY, timeOf } from './calendar'
import { cycleStart } from './cycle-start'
import { affixOf, isFiscalYear, mayHoldPart, PART_NAMES, withoutAffix, type Unit } from './names'
import { holdsYears, isFact, wrapsRound } from './times'
import { DAY_MS, type Column } from '../table/table'

/** A time that is spread over several columns, as dates under the name of the coarsest. */
export interface JoinedTime extends Column {
  parts: string[]
  /** For a fiscal year whose rows start with month 1, which may be only how they were sorted. */
  startsInDoubt?: boolean
}

const CLOCK_TEXT = RegExp(`^${TIME_OF_DAY}$`, 'i')
const MINUTE_MS = 60_000

export function namesOf(time: Column | JoinedTime): string[] {
  return 'parts' in time ? time.parts : [time.name]
}

export function couldHoldPartOfTime({ name, type }: Column): boolean {
  return type === 'date' || mayHoldPart(name)
}

/** A year with its month, quarter or week, or a day with its hour. Every row must have every part. */
export function joinTime(all: readonly Column[]): JoinedTime | undefined {
  const columns = all.filter((column) => !isFact(column))
  const years = columns.filter(holdsYears)
  const affix = years.length === 1 ? affixOf(years[0].name) : ''
  const part = (unit: Unit): Column | undefined =>
    columns
      .filter(({ name }) => [name, withoutAffix(name, affix)].some((word) => PART_NAMES[unit].test(word)))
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
  // With small values they may be the week of the month and the day of the week, unless they cover one short spell.
  const isOneMonth = month?.values.every((value) => value === month.values[0])
  const [week, day] = [part('week'), part('day')].map((fine) =>
    fine && (fine.values.some((value) => value > 7) || (isOneMonth && !wrapsRound(fine))) ? fine : undefined,
  )
  const join = (parts: Column[], period: number, timesOf: (years: Float64Array) => RowTime): JoinedTime | undefined => {
    const start = cycleStart(year, parts[0], period)
    const isFiscal = isFiscalYear(year.name) || year.type === 'category'
    if (start === undefined && isFiscal) return undefined
    const years = year.values.map((label, row) => label + Number(parts[0].values[row] < (start ?? 0)))
    // A fiscal year is named for either of its calendar years. Only a 29 February shows which.
    return [years, years.map((later) => later - 1)]
      .slice(0, start ? 2 : 1)
      .map((each) => ({
        ...joined({ ...year, parts: [year.name] }, parts, timesOf(each)),
        startsInDoubt: isFiscal && !start && parts[0] === month,
      }))
      .find(({ values }) => !values.some(Number.isNaN))
  }
  if (week && !(month && day)) return join([week], 52, (years) => weekTimes(years, week.values))
  if (month) {
    const parts = day ? [month, day] : [month]
    return join(parts, 12, (years) => (row) => timeOf(years[row], month.values[row], day?.values[row] ?? 1))
  }
  return quarter && join([quarter], 4, (years) => (row) => timeOf(years[row], 3 * quarter.values[row] - 2, 1))
}

function withinDay(days: JoinedTime, part: FindPart): JoinedTime {
  const [hour, minute] = [part('hour'), part('minute')]
  if (!hour || days.values.some((time) => time % DAY_MS !== 0) || passesNoon(days, hour)) return days
  const start = cycleStart(days, hour, 24) ?? 0
  const hours = hour.values.map((value) => (value < start ? value + 24 : value))
  const time: RowTime = (row) => days.values[row] + (60 * hours[row] + (minute?.values[row] ?? 0)) * MINUTE_MS
  return joined(days, minute ? [hour, minute] : [hour], time)
}

/** On a 12-hour clock with no am or pm, only the rows know the order. */
function passesNoon({ values: days }: Column, { values: hours }: Column): boolean {
  const leaps = (hour: number, row: number): boolean =>
    days[row] === days[row - 1] && Math.abs(hour - hours[row - 1]) >= 11
  return hours.every((hour) => hour < 13) && hours.some(leaps)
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

/** Calendars differ on which years have a 53rd week, so the data decide. */
function weekTimes(years: Float64Array, weeks: Float64Array): RowTime {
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
  if (unit === 'year') return new Date(impliedDate(text)).getUTCFullYear()
  if (unit === 'hour') return hoursIn(text)
  if (unit === 'month' && /^[a-z]{3,}\.?$/i.test(text)) return monthNamed(text.replace('.', ''))
  return Number(new RegExp(`^${unit[0]}(\\d\\d?)$`, 'i').exec(text)?.[1])
}

function hoursIn(text: string): number {
  const [, hour, minute, second = 0, fraction = 0, half] = CLOCK_TEXT.exec(text) ?? []
  return millisecondsOfDay(Number(hour), Number(minute), Number(`${second}.${fraction}`), half) / (60 * MINUTE_MS)
}
