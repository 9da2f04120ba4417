import type { Random } from '../../math/random'

/*
 * Independent Poisson counts that add up to m are distributed exactly as the counts of m draws with replacement. So
 * a resample is Poisson counts whose total falls a little short, topped up with single draws. Poisson counts come
 * from a table, four for each random word, which is several times quicker than drawing every row.
 */
const MEAN_COUNT = 0.96
/** A higher count has a chance below 10⁻¹⁸. */
const MOST_COUNT = 19
const BITS = 14
const CELLS = 1 << BITS
/** Below this, the total overshoots too often. */
const FEWEST_ROWS = 200

/** Pairs of counts, a byte each. Each has the cells that its chance fills; the chance left over is in `spare`. */
const table = new Int16Array(CELLS).fill(-1)
const spare: { pair: number; cells: number }[] = []
const filled = fillTable()

function fillTable(): number {
  const chances = [Math.exp(-MEAN_COUNT)]
  for (let count = 1; count <= MOST_COUNT; count++) chances.push((chances[count - 1] * MEAN_COUNT) / count)
  let end = 0
  chances.forEach((first, a) =>
    chances.forEach((second, b) => {
      const cells = first * second * CELLS
      table.fill(a | (b << 8), end, (end += Math.floor(cells)))
      spare.push({ pair: a | (b << 8), cells: cells % 1 })
    }),
  )
  spare.sort((a, b) => b.cells - a.cells)
  return end
}

function sparePair(random: Random): number {
  let left = random.uniform() * (CELLS - filled)
  let at = 0
  while (at + 1 < spare.length && (left -= spare[at].cells) > 0) at++
  return spare[at].pair
}

/** Fills `words` with four Poisson counts each, and returns their total. */
function fillPoisson(random: Random, words: Int32Array): number {
  const cells = table
  const bits = BITS & 31
  const mask = (1 << bits) - 1
  random.fillBelow(CELLS * CELLS, words)
  let total = 0
  for (let i = 0; i < words.length; i++) {
    const drawn = words[i]
    let low = cells[drawn & mask]
    let high = cells[drawn >> bits]
    if ((low | high) < 0) {
      if (low < 0) low = sparePair(random)
      if (high < 0) high = sparePair(random)
    }
    const word = (words[i] = low | (high << 16))
    total = (total + (Math.imul(word, 0x01010101) >>> 24)) | 0
  }
  return total
}

/** Returns a function that draws `size` times among as many units, and writes their counts from `first` on. */
export function tallier(first: number, size: number): (random: Random, counts: Uint8Array) => void {
  const words = new Int32Array(size < FEWEST_ROWS ? 0 : Math.ceil(size / 4))
  const bytes = new Uint8Array(words.buffer)
  const poisson = bytes.subarray(0, size)
  const singles = new Int32Array(size)
  return (random, counts) => {
    let total = 0
    if (words.length === 0) counts.fill(0, first, first + size)
    else {
      do {
        total = fillPoisson(random, words)
        for (let extra = size; extra < bytes.length; extra++) total -= bytes[extra]
      } while (total > size)
      counts.set(poisson, first)
    }
    const drawn = random.fillBelow(size, total ? singles.subarray(total) : singles)
    for (let i = 0; i < drawn.length; i++) counts[first + drawn[i]]++
  }
}
