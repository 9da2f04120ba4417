import { BYTES, kernel, scratch } from '../../math/kernel/kernel'
import type { Random } from '../../math/random'

/*
 * Independent Poisson counts that add up to m are distributed exactly as the counts of m draws with replacement. So
 * a resample is Poisson counts whose total falls a little short, topped up with single draws. Poisson counts come
 * from a table, eight for each random word, which is many times quicker than drawing every row.
 */

/** Below this, single draws are as quick. */
const FEWEST_ROWS = 200

const GROUP = 16
const seed = new Int32Array(2)

/** Writes Poisson counts whose total is at most their number, and returns that total. */
function fillPoisson(random: Random, counts: Uint8Array, first: number, size: number): number {
  const groups = Math.ceil(size / GROUP)
  const { bytes, at } = scratch((groups * GROUP) / BYTES)
  const from = at * BYTES
  for (;;) {
    random.fillWords(seed)
    let total = kernel.fillPoisson(seed[0], seed[1], from, groups)
    for (let extra = size; extra < groups * GROUP; extra++) total -= bytes[from + extra]
    if (total > size) continue
    counts.set(bytes.subarray(from, from + size), first)
    return total
  }
}

/** Returns a function that draws `size` times among as many units, and writes their counts from `first` on. */
export function tallier(first: number, size: number): (random: Random, counts: Uint8Array) => void {
  const singles = new Int32Array(size)
  return (random, counts) => {
    if (size < FEWEST_ROWS) counts.fill(0, first, first + size)
    const wanted = size < FEWEST_ROWS ? singles : singles.subarray(fillPoisson(random, counts, first, size))
    const drawn = random.fillBelow(size, wanted)
    for (let i = 0; i < drawn.length; i++) counts[first + drawn[i]]++
  }
}
