import { BYTES, kernel, padded, Resident, scratch, VALUES_AT } from './kernel'

/** A value for each row, which is zero outside `from` to `to`. */
export interface Term {
  values: Float64Array
  from: number
  to: number
}

/** Returns a function that writes each term's Σ count × value to `out`. */
export function countSummer(given: readonly Term[]): (counts: Uint8Array, out: Float64Array) => void {
  // Terms that span the same rows are summed in pairs.
  const terms = given.map((term) =>
    term.to - term.from > 0.8 * term.values.length ? { ...term, from: 0, to: term.values.length } : term,
  )
  const isPaired = terms.map(({ from, to }, t) => terms.at(t + 1)?.from === from && terms[t + 1].to === to)
  const starts = [0]
  for (const { from, to } of terms) starts.push(starts[starts.length - 1] + padded(to - from))
  const stored = new Resident(starts[terms.length], (floats, at) =>
    terms.forEach(({ values, from, to }, t) =>
      floats.fill(0, at + starts[t] + to - from, at + starts[t + 1]).set(values.subarray(from, to), at + starts[t]),
    ),
  )
  return (counts, out) => {
    const first = stored.place()
    const { bytes, floats, at } = scratch(counts.length / BYTES + 2)
    bytes.set(counts, at * BYTES)
    for (let t = 0; t < terms.length; t++) {
      const [row, next] = [(first + starts[t]) * BYTES, (first + starts[t + 1]) * BYTES]
      kernel.dotCounts(row, isPaired[t] ? next : 0, at * BYTES + terms[t].from, (starts[t + 1] - starts[t]) / 4)
      out[t] = floats[VALUES_AT]
      if (isPaired[t]) out[++t] = floats[VALUES_AT + 1]
    }
  }
}

/** A value below this share of a total keeps fewer than seven digits in it. */
const SWAMPED = 1e-9

/**
 * Returns a function that writes each term's sum over runs of rows to `out`, from running totals. Run i is the rows
 * from `runs[2i]` up to `runs[2i + 1]`, and past the last row it goes on from the first.
 */
export function runSummer(terms: readonly Term[]): (runs: Int32Array, out: Float64Array) => void {
  const rows = terms[0].values.length
  // Where an outlier would swamp the rows that follow it, one more column keeps what rounding takes from the totals.
  const swamped = [...terms.keys()].filter((t) => isSwamped(terms[t].values))
  const width = padded(terms.length + swamped.length)
  const totals = new Resident((rows + 1) * width, (floats, at) => {
    floats.fill(0, at, at + (rows + 1) * width)
    terms.forEach(({ values }, t) => accumulate(values, floats, at + t, width))
    swamped.forEach((t, s) => accumulateRounding(terms[t].values, floats, at + t, at + terms.length + s, width))
  })
  return (runs, out) => {
    const matrix = totals.place()
    const { floats, ints, at } = scratch(width + runs.length / 2)
    ints.set(runs, 2 * (at + width))
    kernel.sumRuns(matrix * BYTES, rows, width / 4, (at + width) * BYTES, runs.length / 2, at * BYTES)
    for (let t = 0; t < terms.length; t++) out[t] = floats[at + t]
    for (let s = 0; s < swamped.length; s++) out[swamped[s]] += floats[at + terms.length + s]
  }
}

function isSwamped(values: Float64Array): boolean {
  let size = 0
  for (let row = 0; row < values.length; row++) size += Math.abs(values[row])
  return mostAreBelow(values, SWAMPED * size)
}

function mostAreBelow(values: Float64Array, limit: number): boolean {
  let majority = 0
  for (let row = 0; row < values.length; row++)
    if (values[row] !== 0) majority += Math.abs(values[row]) < limit ? 1 : -1
  return majority > 0
}

function accumulate(values: Float64Array, out: Float64Array, at: number, stride: number): void {
  for (let row = 0, total = 0; row < values.length; row++) out[(at += stride)] = total += values[row]
}

/** Knuth's two-sum recovers each addition's rounding exactly. */
function accumulateRounding(values: Float64Array, out: Float64Array, totals: number, at: number, stride: number): void {
  for (let row = 0; row < values.length; row++, totals += stride, at += stride) {
    const [before, after] = [out[totals], out[totals + stride]]
    const added = after - before
    out[at + stride] = out[at] + (before - (after - added) + (values[row] - added))
  }
}
