import { timelineOf } from './timeline'
import { asCategory } from '../table/levels'
import { distinctCount, isNamedLikeSubject } from '../table/subjects'
import type { Column } from '../table/table'
import { isCalendar, isPartOfTime } from './times'

// A panel is a table of several series. A lag or a change must stay within one, and must not skip rows of it.

const SERIES_NAME = /^(ticker|symbol|permno|gvkey|isin|cusip|stock|series|firm|company|country)[\W_]*(id|code|name)?$/i
export const isNamedLikeSeries = (name: string): boolean => SERIES_NAME.test(name) || isNamedLikeSubject(name)

/** Such as a row that was pasted twice. */
export const STRAY_TIES = 0.02
export const MANY_TIES = 0.1

export const tiedShare = (clock: Column, series?: Column): number =>
  timelineOf(clock.values.length, clock, series).ties / clock.values.length

/** It mostly advances by one step within a series, as birthdays and reaction times do not. */
export function isRegular(clock: Column, series?: Column): boolean {
  const rows = clock.values.length
  const { order, ties, gaps } = timelineOf(rows, clock, series)
  return ties <= STRAY_TIES * rows && gaps <= 0.2 * rows && order.length >= 0.9 * rows
}

interface Evidence {
  clocks: readonly Column[]
  /** The columns that could name series. */
  others: readonly Column[]
}

/** Whether a column names series, as a firm does, or labels rows of one, as a weekday does. */
export function roleOf(key: Column, { clocks, others }: Evidence, series?: Column): 'series' | 'label' | 'unclear' {
  const sharesTimes = (clock: Column): boolean => repeatsForEach(key, clock, series)
  if (!isPartOfTime(key))
    return isNamedLikeSeries(key.name) || isStacked(key) || clocks.some(sharesTimes) ? 'series' : 'unclear'
  // Countries that recur in each year are the series, and the years are not.
  const recurs = (other: Column): boolean =>
    distinctCount(combined(key, other)) >= 2 * distinctCount(other) &&
    (isNamedLikeSeries(other.name) || (other.type === 'category' && repeatsForEach(other, key)))
  if (others.some(recurs)) return 'label'
  if (!isStacked(key)) return clocks.some((clock) => !isCalendar(clock) && sharesTimes(clock)) ? 'series' : 'label'
  // One day or year may not follow on from the last, unless a clock or the months show it.
  const isMonths = (clock: Column): boolean => clocks.length > 1 && /^(month|quarter)$/i.test(clock.name)
  return clocks.some((clock) => isRegular(clock, series) || (isMonths(clock) && runsOn(clock))) ? 'label' : 'series'
}

/** Each month is the one after the last. */
function runsOn({ values }: Column): boolean {
  return values.every((month, row) => {
    const before = values[row - 1]
    return row === 0 || month === before + 1 || (month === 1 && (before === 12 || before === 4))
  })
}

function repeatsForEach(key: Column, clock: Column, series?: Column): boolean {
  return tiedShare(clock, series) >= MANY_TIES && tiedShare(clock, combined(key, series)) <= STRAY_TIES
}

export function couldNameSeries(column: Column): boolean {
  return !isPartOfTime(column) && (column.type === 'category' || column.values.every(Number.isInteger))
}

/** The one of `keys` for each of whose values the clock's times come once. */
export function seriesKeyOf(keys: readonly Column[], clock: Column, series?: Column): Column | undefined {
  const perTime = clock.values.length / distinctCount(clock)
  return keys.find(
    (key) =>
      distinctCount(key) <= Math.min(clock.values.length / 2, key.type === 'number' ? 3 * perTime : Infinity) &&
      key.values.filter(Number.isNaN).length < clock.values.length / 4 &&
      // A counter that starts again each year looks the same, unless the series lie one below the other.
      (clock.type === 'date' || key.type === 'category' || isStacked(key)) &&
      repeatsForEach(key, clock, series),
  )
}

/** Such as `week` or `wave`, where each series lies below the last and counts from the start again. */
export function restartingCounters(columns: readonly Column[]): Column[] {
  const counts = ({ type, values }: Column): boolean =>
    type === 'number' &&
    values.filter((value, row) => Math.abs(value - values[row - 1]) === 1).length >= values.length / 2
  const counters = columns.filter(counts)
  const keys = counters.length ? columns.filter(couldNameSeries).filter(isStacked) : []
  return counters.filter((counter) => seriesKeyOf(keys, counter))
}

export function combined(key: Column, series?: Column): Column {
  if (!series) return key
  const [inner, outer] = [key, series].map(asCategory)
  return { ...key, values: inner.values.map((code, row) => code + inner.levels.length * outer.values[row]) }
}

export function isStacked({ values }: Column): boolean {
  return values.filter((value, row) => !Object.is(value, values[row - 1])).length === new Set(values).size
}
