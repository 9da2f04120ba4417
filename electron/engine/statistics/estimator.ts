import type { Resample } from '../schemes/bootstrap/resample'

/** What can go wrong in a replicate. Each is one bit. */
export const Trouble = { noRows: 1, arithmetic: 2, denominator: 4, collinear: 8, separation: 16 } as const

/** A statistic, ready to work on the resamples of one sample. */
export interface Estimator {
  /** Writes each estimate, or NaN where it does not exist. Returns the bits of any trouble. */
  evaluate(resample: Resample, out: Float64Array): number
  /** For each estimate, its derivative with respect to each row's count. Valid until the next call. */
  influences(resample: Resample): Float64Array[]
  /** For each estimate, how it changes without each row, where a formula gives that exactly. */
  leaveOneOut?(): Float64Array[]
  /** Roughly, in nanoseconds. */
  costPerRow: number
  /** Whether a run of rows costs no more than one row. */
  sumsRuns?: boolean
}
