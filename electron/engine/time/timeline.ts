import { gather, indices, sharedFloats } from '../math/arrays'
import { orderOf } from '../math/order'
import { DAY_MS, type Column } from '../table/table'

export interface Timeline {
  /** The rows that have a time, in order. */
  order: Int32Array
  /** By row: its place in whole steps, which skip where the series has a gap. NaN without a time. */
  steps: Float64Array
  gaps: number
  /** Rows with the same time as the one before. They keep the order of the file, or its reverse. */
  ties: number
}

/** No lag reaches from one series to the next. */
const BETWEEN_SERIES = 2 ** 31

/** Without `time`, each row is a step. Rows with different values of `series` belong to separate series. */
export function timelineOf(rows: number, time?: Column, series?: Column, isNewestFirst = false): Timeline {
  const order = orderBy([time, series], rows, isNewestFirst)
  return stepsAlong(order, rows, series, time && waitsOf(time, order))
}

/** For times that come at no regular pace, so that each row is a step however long the wait. */
export function sequenceOf(time: Column, series: Column | undefined, isNewestFirst: boolean): Timeline {
  const rows = time.values.length
  return stepsAlong(orderBy([time, series], rows, isNewestFirst), rows, series)
}

/** The last key decides first. */
function orderBy(keys: (Column | undefined)[], rows: number, isNewestFirst: boolean): Int32Array {
  const start = isNewestFirst ? indices(rows).reverse() : indices(rows)
  return keys.reduce((order, key) => (key ? sortedBy(key.values, order) : order), start)
}

function stepsAlong(order: Int32Array, rows: number, series?: Column, waits?: Float64Array): Timeline {
  const startsSeries = (i: number): boolean => !!series && series.values[order[i]] !== series.values[order[i - 1]]
  const usual = waits ? usualWait(waits.filter((wait, i) => wait > 0 && !startsSeries(i))) : 1
  const timeline = { order, steps: sharedFloats(rows).fill(NaN), gaps: 0, ties: 0 }
  for (let i = 0, step = 0; i < order.length; i++) {
    if (i > 0 && startsSeries(i)) step += BETWEEN_SERIES
    else if (i > 0) {
      const skipped = waits ? Math.round(waits[i] / usual) : 1
      if (skipped > 1) timeline.gaps++
      if (waits?.[i] === 0) timeline.ties++
      step += Math.min(Math.max(1, skipped), BETWEEN_SERIES)
    }
    timeline.steps[order[i]] = step
  }
  return timeline
}

function sortedBy(key: Float64Array, rows: Int32Array): Int32Array {
  const present = rows.filter((row) => !Number.isNaN(key[row]))
  const keys = gather(key, present)
  if (keys.every((value, i) => i === 0 || value >= keys[i - 1])) return present
  return orderOf(keys).map((at) => present[at])
}

function usualWait(waits: Float64Array): number {
  return waits.sort()[(waits.length - 1) >> 1] ?? 1
}

const differences = (clock: Float64Array): Float64Array => clock.map((now, i) => (i ? now - clock[i - 1] : 0))

/** The time from each row's predecessor to it. Among working days, neither a weekend nor a short holiday is a gap. */
function waitsOf({ type, values }: Column, order: Int32Array): Float64Array {
  const times = gather(values, order)
  const waits = differences(times)
  if (type !== 'date' || Math.abs(usualWait(waits.filter((wait) => wait > 0)) / DAY_MS - 1) > 0.1) return waits
  // Counted from the first row's hour, days stay whole in any time zone.
  const days = times.map((time) => Math.round((time - times[0]) / DAY_MS) + Math.floor(times[0] / DAY_MS))
  const closed = closedDays(days)
  if (closed.length === 0) return waits
  const worked = days.map((day) => closed.reduce((count, rest) => count - Math.floor((day - rest) / 7), day))
  return differences(worked).map((wait, i) => (wait > 3 ? wait : Math.sign(waits[i])))
}

/** Day 0 was a Thursday. */
const WEEKEND = [2, 3]

/** The one or two days of the week that never occur. Under two weeks show only the usual weekend. */
function closedDays(days: Float64Array): number[] {
  const open = new Set(days.map((day) => day - 7 * Math.floor(day / 7)))
  const closed = [0, 1, 2, 3, 4, 5, 6].filter((day) => !open.has(day))
  if (days.length >= 14 && closed.length <= 2) return closed
  return WEEKEND.every((day) => closed.includes(day)) ? WEEKEND : []
}

/** Each row's value exactly so many steps earlier, or NaN. */
export function lagAlong({ order, steps }: Timeline, values: Float64Array, lag: number): Float64Array {
  const lagged = sharedFloats(values.length).fill(NaN)
  for (let i = 0, earlier = 0; i < order.length; i++) {
    const wanted = steps[order[i]] - lag
    while (steps[order[earlier]] < wanted) earlier++
    if (steps[order[earlier]] === wanted) lagged[order[i]] = values[order[earlier]]
  }
  return lagged
}

/** For each step, and one past the end, the first row at or after it. Gaps are cut to `widest` steps. */
export function gridOf(steps: Float64Array, widest: number): Int32Array {
  const width = (row: number): number => (row ? Math.min(steps[row] - steps[row - 1], widest + 1) : 1)
  let span = 0
  for (let row = 0; row < steps.length; row++) span += width(row)
  const rowAt = new Int32Array(span + 1)
  for (let row = 0, at = 0; row < steps.length; row++) for (let left = width(row); left > 0; left--) rowAt[at++] = row
  rowAt[span] = steps.length
  return rowAt
}
