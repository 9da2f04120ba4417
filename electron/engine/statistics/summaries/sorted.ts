import { gather, indices, sharedFloats, sharedInts } from '../../math/arrays'
import { orderOf } from '../../math/order'
import type { Resample } from '../../schemes/bootstrap/resample'

/** A column sorted once, so that no resample needs sorting. */
export interface Sorted {
  /** The rows that count, from the lowest value up. */
  order: Int32Array
  values: Float64Array
}

export function sortedOnce(values: Float64Array, where?: Float64Array): Sorted {
  const rows = where ? indices(values.length).filter((row) => where[row] === 1) : indices(values.length)
  const order = sharedInts(rows.length)
  order.set(orderOf(gather(values, rows)).map((at) => rows[at]))
  return { order, values: gather(values, order, sharedFloats(rows.length)) }
}

/** How many of a resample's rows count. */
export function sizeAmong({ order }: Sorted, resample: Resample): number {
  if (order.length === resample.rows) return resample.size
  const counts = resample.counts()
  let size = 0
  for (let at = 0; at < order.length; at++) size += counts[order[at]]
  return size
}

/** A place in the order, and how many of a resample's rows come before it. */
export interface Landmark {
  at: number
  seen: number
}

/** R's type 7. Counting starts from `landmark` unless that is past the quantile. */
export function weightedQuantile(
  { order, values }: Sorted,
  counts: Uint8Array,
  size: number,
  probability: number,
  landmark?: Landmark,
): number {
  if (size === 0) return NaN
  const position = (size - 1) * probability
  const rank = Math.floor(position) | 0
  const isBefore = landmark !== undefined && landmark.seen <= rank
  let at = isBefore ? landmark.at : 0
  let seen = isBefore ? landmark.seen : 0
  for (; at + 4 < order.length; at += 4) {
    const ahead = seen + counts[order[at]] + counts[order[at + 1]] + counts[order[at + 2]] + counts[order[at + 3]]
    if (ahead > rank) break
    seen = ahead
  }
  while (seen <= rank) seen += counts[order[at++]]
  const below = values[at - 1]
  while (seen <= Math.ceil(position)) seen += counts[order[at++]]
  return below + (position - rank) * (values[at - 1] - below)
}

/** Writes, by row, the weight of the rows with a lower value plus half that of those with the same. */
export function midranks({ order, values }: Sorted, weights: ArrayLike<number>, out: Float64Array): Float64Array {
  for (let at = 0, below = 0; at < order.length;) {
    let end = at
    let tied = 0
    do tied += weights[order[end++]]
    while (end < order.length && values[end] === values[at])
    for (; at < end; at++) out[order[at]] = below + tied / 2
    below += tied
  }
  return out
}
