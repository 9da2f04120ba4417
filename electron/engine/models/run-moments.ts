import { mergeMoments, type Moments } from '../math/moments'
import type { RowSet } from '../schemes/prediction/row-set'

/** Below this many rows, taking a run's moments directly is as quick as merging its halves'. */
const LEAST_HALVED = 128

/** One design's moments, class by class. Each run of rows is measured once, and training sets add runs up. */
export class RunMoments {
  private readonly known = new WeakMap<RowSet, Moments[]>()
  /** The last training set's runs, longest first, with the total so far. The next one mostly starts the same way. */
  private readonly totals: { run: RowSet; total: Moments[] }[] = []

  constructor(private readonly width: number) {}

  remember(run: RowSet, moments: Moments[]): void {
    this.known.set(run, moments)
  }

  of(parts: readonly RowSet[], measure: (rows: Int32Array) => Moments[]): Moments[] {
    const ofRun = (run: RowSet): Moments[] => {
      const { length } = run.rows
      const halves = length >= Math.max(LEAST_HALVED, 2 * this.width) ? run.halves() : undefined
      const moments = this.known.get(run) ?? halves?.map(ofRun).reduce(mergeEach) ?? measure(run.rows)
      // A short run's moments would take more memory than its rows.
      if (2 * length >= this.width) this.known.set(run, moments)
      return moments
    }
    if (parts.length === 1) return ofRun(parts[0])
    const { totals } = this
    parts
      .toSorted((a, b) => b.rows.length - a.rows.length)
      .forEach((run, i) => {
        if (totals.at(i)?.run === run) return
        totals.length = i
        totals.push({ run, total: i > 0 ? mergeEach(totals[i - 1].total, ofRun(run)) : ofRun(run) })
      })
    return totals[parts.length - 1].total
  }
}

function mergeEach(a: Moments[], b: Moments[]): Moments[] {
  return a.map((moments, c) => mergeMoments(moments, b[c]))
}
