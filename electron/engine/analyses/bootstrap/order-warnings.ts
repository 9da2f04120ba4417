import type { BootstrapScheme } from '@shared/contracts/bootstrap/schemes'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted, quotedList } from '@shared/contracts/wording'
import { fiscalStart, reordered, unordered } from '../../time/order-notices'
import { namesOf, type JoinedTime } from '../../time/split-time'
import type { Column } from '../../table/table'
import { directionOf, wrapsRound } from '../../time/times'
import type { Time, TimeOrder } from '../../time/time-order'

/** Doubts about the order in time, where blocks or lags depend on it. */
export function orderWarnings(order: TimeOrder, scheme: BootstrapScheme): Warning[] {
  if (!order.used || order.whole?.used) return []
  const { column, gaps, reversedBy, sortedBy, runnerUp, series } = order.used
  if (column) {
    const gappy = `${subjectOf(column)} has ${counted(gaps, 'gap')}. No lag or block treats the rows on either side as neighbours.`
    const isJumbled = scheme.orderBy === undefined && directionOf(column, series) === 0
    return [
      ...(isJumbled ? [reordered(namesOf(column), scheme)] : []),
      ...fiscalStart(column),
      ...(gaps ? [{ code: 'gaps', message: gappy }] : []),
      ...tiedTimes(column, order, order.used),
    ]
  }
  if (sortedBy) return [reordered(namesOf(sortedBy), scheme), ...tiedTimes(sortedBy, order, order.used)]
  const doubts = runnerUp ? [unordered(runnerUp.name, scheme)] : rowOrderWarnings(order, order.used, scheme)
  if (!reversedBy) return doubts
  const message = `${quoted(reversedBy.name)} runs backwards, so the last rows were taken to be the earliest.`
  return [{ code: 'newest-first', message }, ...doubts]
}

function subjectOf(clock: Column | JoinedTime): string {
  return 'parts' in clock ? `The time in ${quotedList(clock.parts)}` : quoted(clock.name)
}

/** The rows' own order stands for time, which a column of dates or years may contradict. */
function rowOrderWarnings(order: TimeOrder, time: Time, scheme: BootstrapScheme): Warning[] {
  const clocks = order.clocks().filter(({ type, values }) => type === 'date' || values.every(Number.isInteger))
  const ordered = clocks.filter((clock) => !waitsAlong(time, clock).some((wait) => wait < 0))
  if (ordered.length) return tiedTimes(ordered[0], order, time)
  const name = clocks.find((clock) => !wrapsRound(clock, time.series))?.name
  return name === undefined ? [] : [unordered(name, scheme)]
}

/** From each row's neighbour in time to it, or NaN where it has none. */
function waitsAlong({ order, steps }: Time, { values }: Column): Float64Array {
  return Float64Array.from(order, (row, i) =>
    steps[row] - steps[order[i - 1]] === 1 ? values[row] - values[order[i - 1]] : NaN,
  )
}

/** Rows that share a year are no doubt if their months follow each other. */
function tiedTimes(clock: Column, order: TimeOrder, time: Time): Warning[] {
  const waits = waitsAlong(time, clock)
  // A clock that never moves within a series only names it.
  if (!time.column && !waits.some((wait) => wait > 0)) return []
  const finer = waits.includes(0) ? order.partsOfTime().map((part) => waitsAlong(time, part)) : []
  const ties = waits.filter((wait, i) => wait === 0 && !finer.some((others) => others[i] > 0)).length
  const message =
    `${subjectOf(clock)} repeats an earlier value in ${counted(ties, 'row')}; the order of the file decided between them. ` +
    'If the table holds several series, split the analysis by the column that names them.'
  return ties ? [{ code: 'tied-times', message }] : []
}
