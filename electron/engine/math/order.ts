import { indices } from './arrays'
import { finiteExtent } from './summaries'

/** Up to this many values are left to an insertion sort. */
const FEW = 24

/** The indices that sort the values upwards, with any NaN last. Ties keep their order. */
export function orderOf(values: ArrayLike<number>): Int32Array {
  const keys = new Float64Array(values)
  const order = indices(keys.length)
  deal(keys, order)
  return insertionSort(keys, order)
}

/**
 * Deals keys into buckets of equal width, and crowded buckets again, which leaves each key near its place. That is
 * several times quicker than comparing them. −∞, ∞ and NaN each have a bucket to themselves.
 */
function deal(keys: Float64Array, order: Int32Array): void {
  const [low, high] = finiteExtent(keys)
  const starts = new Int32Array((keys.length >> 1) + 5)
  // Halves, since the whole range could overflow.
  const range = high / 2 - low / 2
  const buckets = countBuckets(keys, low / 2, range || 1, starts)
  const crowded = accumulate(starts)
  moveToBuckets(keys, order, buckets, starts)
  if (range > 0) for (const [from, to] of crowded) deal(keys.subarray(from, to), order.subarray(from, to))
}

function countBuckets(keys: Float64Array, low: number, range: number, counts: Int32Array): Int32Array {
  const buckets = new Int32Array(keys.length)
  const last = counts.length - 1
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i]
    if (Number.isFinite(key)) buckets[i] = 1 + ((key / 2 - low) / range) * (last - 3)
    else buckets[i] = key < 0 ? 0 : key > 0 ? last - 1 : last
    counts[buckets[i]]++
  }
  return buckets
}

/** Turns counts into starts, and returns the spans of the crowded buckets. */
function accumulate(counts: Int32Array): [from: number, to: number][] {
  const crowded: [number, number][] = []
  for (let bucket = 0, start = 0; bucket < counts.length; bucket++) {
    const count = counts[bucket]
    if (count > FEW) crowded.push([start, start + count])
    counts[bucket] = start
    start += count
  }
  return crowded
}

function moveToBuckets(keys: Float64Array, order: Int32Array, buckets: Int32Array, starts: Int32Array): void {
  const [oldKeys, oldOrder] = [keys.slice(), order.slice()]
  for (let i = 0; i < keys.length; i++) {
    const to = starts[buckets[i]]++
    keys[to] = oldKeys[i]
    order[to] = oldOrder[i]
  }
}

function insertionSort(keys: Float64Array, order: Int32Array): Int32Array {
  for (let i = 1; i < keys.length; i++) {
    const key = keys[i]
    const index = order[i]
    let at = i
    for (; at > 0 && keys[at - 1] > key; at--) {
      keys[at] = keys[at - 1]
      order[at] = order[at - 1]
    }
    keys[at] = key
    order[at] = index
  }
  return order
}
