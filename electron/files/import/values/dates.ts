import { fullYear, millisecondsOfDay, monthNamed, TIME_OF_DAY, timeOf } from '@engine/time/calendar'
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

const WEEKDAY = '(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,? )?'
const ZONE = '(?:Z|UTC|GMT)?(?:([+-])(\\d\\d?):?(\\d\\d)?)?(?: \\([a-z ]+\\))?'
const TIME = RegExp(`(?:T|,? +|(?<=[a-z]\\d{4}):)${TIME_OF_DAY} ?${ZONE}$`, 'di')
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
  const time = model.includes(':') ? TIME.exec(model) : null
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
  const month = monthNamed(name)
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

function yearAt(text: string, span: Span): number {
  const year = digitsAt(text, span)
  return span.length === 4 ? year : span.length < 2 ? 0 : fullYear(year)
}

function clockParser(match: RegExpExecArray): (text: string) => number {
  const [hour, minute, second, fraction, , , zoneHour, zoneMinute] = spansOf(match)
  const half = match[5]
  const zoneSign = match[6] === '-' ? -1 : 1
  const fractionPerMs = 10 ** (fraction.length - 3)
  return (text) => {
    const time = millisecondsOfDay(digitsAt(text, hour), digitsAt(text, minute), digitsAt(text, second), half)
    const zone = zoneSign * (digitsAt(text, zoneHour) * 60 + digitsAt(text, zoneMinute))
    return time - zone * 60_000 + Math.round(digitsAt(text, fraction) / fractionPerMs)
  }
}
