import { sharedFloats } from '../../math/arrays'
import { countSummer, runSummer, type Term } from '../../math/kernel/resample-sums'
import type { Resample } from '../../schemes/bootstrap/resample'

/** The columns whose sums give every moment in a formula. Summaries that need the same one share it. */
export class Terms {
  readonly list: Term[] = []
  private readonly indexOf = new Map<string, number>()

  constructor(private readonly rows: number) {}

  /** `write` is given zeros. */
  add(key: (string | undefined)[], write: (out: Float64Array) => void): number {
    const id = JSON.stringify(key)
    const known = this.indexOf.get(id)
    if (known !== undefined) return known
    const values = sharedFloats(this.rows)
    write(values)
    this.indexOf.set(id, this.list.length)
    const from = values.findIndex((value) => value !== 0)
    return this.list.push({ values, from: Math.max(0, from), to: values.findLastIndex((value) => value !== 0) + 1 }) - 1
  }
}

interface Summers {
  byCounts?: ReturnType<typeof countSummer>
  byRuns?: ReturnType<typeof runSummer>
}

/** Several estimators on a thread use the same terms, such as those that try other block lengths. */
const known = new WeakMap<Term[], Summers>()

/** Returns a function that writes each term's sum in a resample to `sums`. */
export function termSummer(terms: Term[], sums: Float64Array): (resample: Resample) => void {
  const summers = known.get(terms) ?? {}
  known.set(terms, summers)
  return (resample) => {
    if (terms.length === 0) return
    if (resample.runCount) (summers.byRuns ??= runSummer(terms))(resample.runs.subarray(0, 2 * resample.runCount), sums)
    else (summers.byCounts ??= countSummer(terms))(resample.counts(), sums)
  }
}
