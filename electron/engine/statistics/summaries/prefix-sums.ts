import type { Resample } from '../../schemes/bootstrap/resample'

/** Running totals of a column, twice round for the runs that wrap. */
export interface PrefixSums {
  totals: Float64Array
  /** What rounding took from each total. Kept only where an outlier would swamp the rows that follow it. */
  remainders?: Float64Array
}

/** A value below this share of a total keeps fewer than seven digits in it. */
const SWAMPED = 1e-9

/** The runs at other block lengths use the same columns. */
const known = new WeakMap<Float64Array, PrefixSums>()

export function prefixSums(values: Float64Array): PrefixSums {
  const sums = known.get(values) ?? accumulate(values)
  known.set(values, sums)
  return sums
}

function accumulate(values: Float64Array): PrefixSums {
  const { length } = values
  const totals = new Float64Array(2 * length + 1)
  let largest = 0
  for (let at = 0; at < 2 * length; at++) {
    totals[at + 1] = totals[at] + values[at < length ? at : at - length]
    largest = Math.max(largest, Math.abs(totals[at + 1]))
  }
  let swampedMajority = 0
  for (let row = 0; row < length; row++)
    if (values[row] !== 0) swampedMajority += Math.abs(values[row]) < SWAMPED * largest ? 1 : -1
  if (swampedMajority <= 0) return { totals }

  // Knuth's two-sum recovers each addition's rounding exactly.
  const remainders = new Float64Array(totals.length)
  for (let at = 0; at < 2 * length; at++) {
    const added = totals[at + 1] - totals[at]
    remainders[at + 1] = remainders[at] + (totals[at] - (totals[at + 1] - added) + (values[at % length] - added))
  }
  return { totals, remainders }
}

export function sumOfRuns({ totals, remainders }: PrefixSums, resample: Resample): number {
  return sumOfSpans(totals, resample) + (remainders ? sumOfSpans(remainders, resample) : 0)
}

function sumOfSpans(prefix: Float64Array, { runs, runCount }: Resample): number {
  let total = 0
  for (let at = 0; at < 2 * runCount; at += 2) total += prefix[runs[at + 1]] - prefix[runs[at]]
  return total
}
