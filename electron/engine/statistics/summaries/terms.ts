import { sharedFloats } from '../../math/arrays'
import type { Resample } from '../../schemes/bootstrap/resample'
import { prefixSums, sumOfRuns, type PrefixSums } from './prefix-sums'

const STRETCH = 513

/** A value for each row, which is zero outside `from` to `to`. */
export interface Term {
  values: Float64Array
  from: number
  to: number
}

/** The columns whose sums give every moment in a formula. Summaries that need the same one share it. */
export class Terms {
  readonly list: Term[] = []
  private readonly indexOf = new Map<string, number>()

  constructor(private readonly rows: number) {}

  add(key: (string | undefined)[], valueAt: (row: number) => number): number {
    const id = JSON.stringify(key)
    const known = this.indexOf.get(id)
    if (known !== undefined) return known
    const values = sharedFloats(this.rows)
    for (let row = 0; row < values.length; row++) values[row] = valueAt(row)
    this.indexOf.set(id, this.list.length)
    const from = values.findIndex((value) => value !== 0)
    return this.list.push({ values, from: Math.max(0, from), to: values.findLastIndex((value) => value !== 0) + 1 }) - 1
  }
}

/** Returns a function that writes each term's sum in a resample to `sums`. */
export function termSummer(terms: Term[], sums: Float64Array): (resample: Resample) => void {
  let prefixes: PrefixSums[] | undefined
  return (resample) => {
    if (resample.runCount) {
      prefixes ??= terms.map(({ values }) => prefixSums(values))
      for (let i = 0; i < terms.length; i++) sums[i] = sumOfRuns(prefixes[i], resample)
    } else {
      for (let i = 0; i < terms.length; i++) sums[i] = weightedSum(terms[i], resample.counts())
    }
  }
}

/** In short stretches: V8 compiles a long loop while it runs, and may then keep its totals on the heap for good. */
function weightedSum({ values, from, to }: Term, counts: Uint8Array): number {
  let total = 0
  for (let row = from; row < to; row += STRETCH) total += sumOfStretch(values, counts, row, Math.min(to, row + STRETCH))
  return total
}

/** Four running totals, so that no addition waits for the one before. */
function sumOfStretch(values: Float64Array, counts: Uint8Array, from: number, to: number): number {
  let a = 0
  let b = 0
  let c = 0
  let d = 0
  let row = from
  for (; row + 3 < to; row += 4) {
    a += counts[row] * values[row]
    b += counts[row + 1] * values[row + 1]
    c += counts[row + 2] * values[row + 2]
    d += counts[row + 3] * values[row + 3]
  }
  for (; row < to; row++) a += counts[row] * values[row]
  return a + b + c + d
}
