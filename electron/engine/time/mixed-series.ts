import { quoted } from '@shared/contracts/wording'
import { distinctCount } from '../table/subjects'
import type { Column } from '../table/table'
import { combined, isNamedLikeSeries, isStacked, MANY_TIES, seriesKeyOf, tiedShare } from './panel'
import { directionOf, isDateOrYear, movesBothWays } from './times'

export interface MixedSeries {
  /** What shows it, as a phrase. */
  sign: string
  /** The column that names the series, if one does. */
  key?: Column
}

/** Whether a table holds more series than `series` keeps apart. */
export function mixedSeries(
  keys: readonly Column[],
  clocks: readonly Column[],
  { column, series }: { column?: Column; series?: Column },
): MixedSeries | undefined {
  const repeating = (column ? [column] : clocks).filter((clock) => tiedShare(clock, series) >= MANY_TIES)
  for (const clock of repeating) {
    const key = seriesKeyOf(keys, clock, series)
    if (key) return { sign: `${quoted(clock.name)} repeats once for each ${quoted(key.name)}`, key }
  }
  const named = keys.find(
    (key) =>
      isNamedLikeSeries(key.name) &&
      (repeating.length > 0 || isStacked(key)) &&
      distinctCount(key) <= key.values.length / 2 &&
      distinctCount(combined(key, series)) > (series ? distinctCount(series) : 1),
  )
  if (named) return { sign: `one for each ${quoted(named.name)}`, key: named }
  const restarting = repeating.find((clock) => movesBothWays(clock, series))
  if (!restarting || !(column || isOnlyCalendar(restarting, clocks, series))) return undefined
  return { sign: `${quoted(restarting.name)} runs through its times more than once` }
}

/** Months and days start again within one series too, and a date may be no more than a fact about each row. */
function isOnlyCalendar(clock: Column, clocks: readonly Column[], series?: Column): boolean {
  return isDateOrYear(clock) && clocks.every((other) => other === clock || !directionOf(other, series))
}
