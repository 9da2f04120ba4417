import { sharedFloats } from '../../math/arrays'
import { zeros } from '../../math/matrix'
import { Rows } from '../../math/rows'
import type { Resample } from '../../schemes/bootstrap/resample'
import { prefixSums, sumOfRuns, type PrefixSums } from './prefix-sums'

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
  let stacks: Stack[] | undefined
  let prefixes: PrefixSums[] | undefined
  return (resample) => {
    if (resample.runCount) {
      prefixes ??= terms.map(({ values }) => prefixSums(values))
      for (let i = 0; i < terms.length; i++) sums[i] = sumOfRuns(prefixes[i], resample)
    } else {
      for (const stack of (stacks ??= stacksOf(terms, sums))) {
        stack.rows.timesVector(resample.counts().subarray(stack.from, stack.to), stack.sums)
      }
    }
  }
}

/** Terms that are the rows of one matrix, which the kernel multiplies by a resample's counts. */
interface Stack {
  rows: Rows
  from: number
  to: number
  sums: Float64Array
}

/** One stack, unless the terms cover different groups of rows: then each is summed over its own. */
function stacksOf(terms: Term[], sums: Float64Array): Stack[] {
  const stack = (first: number, some: Term[]): Stack => {
    const [from, to] = [Math.min(...some.map((term) => term.from)), Math.max(...some.map((term) => term.to))]
    const matrix = zeros(some.length, to - from)
    some.forEach(({ values }, t) => {
      for (let row = from; row < to; row++) matrix.values[(row - from) * some.length + t] = values[row]
    })
    return { rows: Rows.of(matrix), from, to, sums: sums.subarray(first, first + some.length) }
  }
  const isDense = terms.length > 0 && terms.every(({ values, from, to }) => to - from > values.length / 2)
  return isDense ? [stack(0, terms)] : terms.map((term, t) => stack(t, [term]))
}
