import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { timelineOf } from '../../schemes/bootstrap/timeline'
import { asCategory } from '../../table/levels'
import { distinctCount, isNamedLikeSubject } from '../../table/subjects'
import type { Column } from '../../table/table'
import { directionOf, isCalendar, isPartOfTime, movesOf } from '../../table/times'

// A panel is a table of several series. A lag or a change must stay within one, and must not skip rows of it.

const SERIES_NAME = /^(ticker|symbol|permno|gvkey|isin|cusip|stock|series|firm|company|country)[\W_]*(id|code|name)?$/i
const isNamedLikeSeries = (name: string): boolean => SERIES_NAME.test(name) || isNamedLikeSubject(name)

/** Such as a row that was pasted twice. */
const STRAY_TIES = 0.02
const MANY_TIES = 0.1

const tiedShare = (clock: Column, series?: Column): number =>
  timelineOf(clock.values.length, clock, series).ties / clock.values.length

/** It mostly advances by one step within a series, as birthdays and reaction times do not. */
export function isRegular(clock: Column, series?: Column, mostTies = 0): boolean {
  const rows = clock.values.length
  const { order, ties, gaps } = timelineOf(rows, clock, series)
  return ties <= mostTies * rows && gaps <= 0.2 * rows && order.length >= 0.9 * rows
}

/** Whether a column names series, as a firm does, or labels rows of one, as a weekday does. */
export function roleOf(key: Column, clocks: readonly Column[], series?: Column): 'series' | 'label' | 'unclear' {
  const sharesTimes = (clock: Column): boolean => repeatsForEach(key, clock, series)
  if (!isPartOfTime(key))
    return isNamedLikeSeries(key.name) || isStacked(key) || clocks.some(sharesTimes) ? 'series' : 'unclear'
  if (!isStacked(key)) return clocks.some((clock) => !isCalendar(clock) && sharesTimes(clock)) ? 'series' : 'label'
  // One day or year may not follow on from the last, unless a clock or the months show it.
  const isMonths = (clock: Column): boolean => clocks.length > 1 && /^(month|quarter)$/i.test(clock.name)
  return clocks.some((clock) => isRegular(clock, series, STRAY_TIES) || (isMonths(clock) && runsOn(clock)))
    ? 'label'
    : 'series'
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

function combined(key: Column, series?: Column): Column {
  if (!series) return key
  const [inner, outer] = [key, series].map(asCategory)
  return { ...key, values: inner.values.map((code, row) => code + inner.levels.length * outer.values[row]) }
}

function isStacked({ values }: Column): boolean {
  return values.filter((value, row) => !Object.is(value, values[row - 1])).length === new Set(values).size
}

export function couldNameSeries(column: Column): boolean {
  return !isPartOfTime(column) && (column.type === 'category' || column.values.every(Number.isInteger))
}

const ACROSS = 'A lag or a change would run from one series into the next.'
const IF_ONE = 'If the rows are one series, set “series” to “one”.'

/** Refuses a table that holds more series than `series` keeps apart. */
export function requireSeriesApart(
  keys: readonly Column[],
  clocks: readonly Column[],
  { column, series }: { column?: Column; series?: Column },
): void {
  const refuse = (sign: string, key: string): never => {
    throw new InputError(
      `The table seems to hold several series: ${sign}. ${ACROSS} Split the analysis by ${key}, or make it the cluster or the strata. ${IF_ONE}`,
    )
  }
  const repeating = (column ? [column] : clocks).filter((clock) => tiedShare(clock, series) >= MANY_TIES)
  for (const clock of repeating) {
    const perTime = clock.values.length / distinctCount(clock)
    const key = keys.find(
      (key) =>
        distinctCount(key) <= Math.min(clock.values.length / 2, key.type === 'number' ? 3 * perTime : Infinity) &&
        key.values.filter(Number.isNaN).length < clock.values.length / 4 &&
        // Years that repeat once for each quarter look the same, unless the series lie one below the other.
        (clock.type === 'date' || isStacked(key)) &&
        repeatsForEach(key, clock, series),
    )
    if (key) refuse(`${quoted(clock.name)} repeats once for each ${quoted(key.name)}`, quoted(key.name))
  }
  const named = keys.find(
    (key) =>
      isNamedLikeSeries(key.name) &&
      (repeating.length > 0 || isStacked(key)) &&
      distinctCount(key) <= key.values.length / 2 &&
      distinctCount(combined(key, series)) > (series ? distinctCount(series) : 1),
  )
  if (named) refuse(`one for each ${quoted(named.name)}`, quoted(named.name))
  const restarting = repeating.find((clock) => !Object.values(movesOf(clock, series)).includes(0))
  if (restarting && (column || isOnlyCalendar(restarting, clocks, series))) {
    refuse(`${quoted(restarting.name)} runs through its times more than once`, 'the column that names them')
  }
}

/** Months and days start again within one series too, and a date may be no more than a fact about each row. */
function isOnlyCalendar(clock: Column, clocks: readonly Column[], series?: Column): boolean {
  const neverRestarts = isCalendar(clock) && (clock.type === 'date' || /^y/i.test(clock.name))
  return neverRestarts && clocks.every((other) => other === clock || !directionOf(other, series))
}

export function refuseUnclear({ name }: Column): never {
  throw new InputError(
    `Lags and changes depend on whether ${quoted(name)} labels the rows of one series or names separate ones. ` +
      'Set the advanced option “series” to “one” or “each-group”.',
  )
}
