import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { distinctCount } from '../table/subjects'
import type { Column } from '../table/table'
import { directionOf, isCalendar, movesOf } from './times'
import { combined, isNamedLikeSeries, isStacked, MANY_TIES, seriesKeyOf, tiedShare } from './panel'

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
    const key = seriesKeyOf(keys, clock, series)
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
