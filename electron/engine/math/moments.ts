import { indices } from './arrays'
import type { Rows, Weights } from './rows'
import { sum } from './summaries'

export interface Moments {
  /** The number of rows, or their total weight. */
  count: number
  means: Float64Array
  /** Cross-products about the means: a square, symmetric matrix. */
  scatter: Float64Array
}

/** A column that keeps less of its sum of squares once its mean is taken out needs a second pass, about that mean. */
const LEAST_SPREAD = 1 / 16
const FIRST_ROWS = indices(64)

/** In one pass where the means prove to be near `centres`, which by default are those of the first rows. */
export function momentsOf(x: Rows, weights?: Weights, centres = roughMeans(x, weights)): Moments {
  const { moments, isExact } = momentsAbout(x, weights, centres)
  return isExact ? moments : momentsAbout(x, weights, columnMeans(x, weights)).moments
}

function roughMeans(x: Rows, weights?: Weights): Float64Array {
  const first = FIRST_ROWS.subarray(0, x.count)
  return columnMeans(x.pick(first), weights?.subarray(0, first.length))
}

function momentsAbout(
  x: Rows,
  weights: Weights | undefined,
  centres: Float64Array,
): { moments: Moments; isExact: boolean } {
  const { weight: count, sums, products: scatter } = x.crossProducts(weights, centres)
  const size = sums.length
  const means = new Float64Array(size)
  let isExact = true
  for (let j = 0, at = 0; j < size && count > 0; j++) {
    const [shift, squares] = [sums[j] / count, scatter[at + j]]
    means[j] = centres[j] + shift
    for (let i = 0; i < size; i++) scatter[at++] -= shift * sums[i]
    isExact &&= scatter[j * (size + 1)] >= LEAST_SPREAD * squares
  }
  return { moments: { count, means, scatter }, isExact }
}

/** Measured from a row that counts, so that a constant column has exactly its value as the mean. */
export function columnMeans(x: Rows, weights?: Weights): Float64Array {
  const count = weights ? sum(weights) : x.count
  if (count === 0) return new Float64Array(x.columns)
  const means = x.row(weights?.findIndex((weight) => weight > 0) ?? 0)
  const sums = x.totals(weights, means)
  for (let j = 0; j < means.length; j++) means[j] += sums[j] / count
  return means
}

/** The moments of two sets of rows together (Chan, Golub and LeVeque). Nothing is subtracted, so no digits are lost. */
export function mergeMoments(a: Moments, b: Moments): Moments {
  if (a.count === 0) return b
  if (b.count === 0) return a
  const count = a.count + b.count
  const size = a.means.length
  const gaps = b.means.map((mean, j) => mean - a.means[j])
  const scatter = new Float64Array(size * size)
  const [first, second] = [a.scatter, b.scatter]
  for (let j = 0, at = 0; j < size; j++) {
    const pull = (gaps[j] * a.count * b.count) / count
    for (let i = 0; i < size; i++, at++) scatter[at] = first[at] + second[at] + pull * gaps[i]
  }
  return { count, means: a.means.map((mean, j) => mean + (gaps[j] * b.count) / count), scatter }
}

/** True when a column's spread is no more than the rounding of its values. */
export function isConstant(sumOfSquares: number, mean: number, count: number): boolean {
  return sumOfSquares <= count * (1e-14 * mean) ** 2
}

/** Those of the first `columns` columns that are not constant. */
export function varyingColumns({ count, means, scatter }: Moments, columns: number): number[] {
  const varying: number[] = []
  for (let j = 0; j < columns; j++) if (!isConstant(scatter[j * means.length + j], means[j], count)) varying.push(j)
  return varying
}

/** The moments of some of the columns, in this order. */
export function pickMoments({ count, means, scatter }: Moments, columns: readonly number[]): Moments {
  const entries = columns.flatMap((j) => columns.map((i) => scatter[j * means.length + i]))
  return { count, means: Float64Array.from(columns, (j) => means[j]), scatter: Float64Array.from(entries) }
}
