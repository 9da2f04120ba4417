import { indices } from '../../math/arrays'
import type { Random } from '../../math/random'

/**
 * What chance may change: which `chosen` of the rows form a group (they come first), each row's sign (0 keeps it
 * and 1 flips it), the order of all rows, or how far they are shifted round.
 */
export type Shuffle =
  { kind: 'subset'; rows: number; chosen: number } | { kind: 'signs' | 'order' | 'shift'; rows: number }

export interface Arranger {
  /** How many arrangements there are. It may be Infinity. */
  total: number
  /** Number 0 is the observed one. Valid until the next call. */
  nth(index: number): Int32Array
  draw(random: Random): Int32Array
}

export function arrangerOf(shuffle: Shuffle): Arranger {
  const { rows } = shuffle
  const out = new Int32Array(rows)
  if (shuffle.kind === 'signs') {
    return {
      total: 2 ** rows,
      nth: (index) => out.map((_, row) => (row < 31 ? (index >> row) & 1 : 0)),
      draw: (random) => random.fillBelow(2, out),
    }
  }
  const identity = indices(rows)
  if (shuffle.kind === 'shift') {
    const shifted = (by: number): Int32Array => identity.map((row) => (row + by) % rows)
    return { total: rows, nth: shifted, draw: (random) => shifted(random.below(rows)) }
  }
  const places = shuffle.kind === 'subset' ? shuffle.chosen : rows
  const draw = (random: Random): Int32Array => {
    out.set(identity)
    // A shuffle settles the last places first.
    return random.shuffle(out, places).reverse()
  }
  if (shuffle.kind === 'subset') {
    return { total: choose(rows, shuffle.chosen), nth: (index) => nthSubset(index, shuffle.chosen, out), draw }
  }
  const nth = (index: number): Int32Array => {
    out.set(identity)
    for (let i = 0, rest = index; rest > 0; rest = Math.floor(rest / (rows - i++)))
      swap(out, i, i + (rest % (rows - i)))
    return out
  }
  return { total: identity.subarray(0, 200).reduce((product, i) => product * (i + 1), 1), nth, draw }
}

function swap(items: Int32Array, i: number, j: number): void {
  const item = items[i]
  items[i] = items[j]
  items[j] = item
}

function choose(n: number, k: number): number {
  let ways = k > n ? 0 : 1
  for (let i = 1; i <= k && ways > 0 && ways < Infinity; i++) ways = (ways * (n - k + i)) / i
  return ways
}

/** By the combinatorial number system: index = Σ choose(out[i], i + 1). */
function nthSubset(index: number, chosen: number, out: Int32Array): Int32Array {
  for (let i = chosen - 1, rest = index, above = out.length; i >= 0; i--) {
    let row = i
    for (let high = rest ? above - 1 : row; row < high;) {
      const middle = (row + high + 1) >> 1
      if (choose(middle, i + 1) <= rest) row = middle
      else high = middle - 1
    }
    rest -= choose(row, i + 1)
    out[i] = above = row
  }
  return out
}
