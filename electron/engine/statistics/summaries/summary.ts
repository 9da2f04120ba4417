import type { Resample } from '../../schemes/bootstrap/resample'
import type { Terms } from './terms'

export interface SummaryInput {
  columns: { name: string; values: Float64Array }[]
  /** 1 in the rows that count, else 0. */
  where?: { name: string; values: Float64Array }
  parameter: number
}

/** A function of columns that a formula can call. */
export interface Summary<Data> {
  columns: 1 | 2
  /** A last argument that is a plain number. */
  parameter?: { accepts(value: number): boolean; range: string }
  /** The quantile that it is, if any. */
  probability?(parameter: number): number
  /** Whether it needs only the sums of its terms. */
  fromSums?: boolean
  /** Once for a sample. Threads share what it returns. */
  prepare(input: SummaryInput, terms: Terms): Data
  /** Once on each thread. `sums` holds the sums of the terms in the current resample. */
  start(data: Data, sums: Float64Array): Summariser
}

export interface Summariser {
  value(resample: Resample): number
  /** Writes the value's derivative with respect to each row's count into `out`, which holds zeros. */
  influence(resample: Resample, out: Float64Array): void
}
