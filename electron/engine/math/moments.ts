import type { Rows, Weights } from './rows'
import { sum } from './summaries'

export interface Moments {
  /** The number of rows, or their total weight. */
  count: number
  means: Float64Array
  /** Cross-products about the means: a square, symmetric matrix. */
  scatter: Float64Array
}

export function momentsOf(x: Rows, weights?: Weights): Moments {
  const means = columnMeans(x, weights)
  return { count: weights ? sum(weights) : x.count, means, scatter: x.crossProducts(weights, means) }
}

/** Measured from a row that counts, so that a constant column has exactly its value as the mean. */
export function columnMeans(x: Rows, weights?: Weights): Float64Array {
  const count = weights ? sum(weights) : x.count
  if (count === 0) return new Float64Array(x.columns)
  const means = x.row(weights?.findIndex((weight) => weight > 0) ?? 0)
  const { sums } = x.sums(weights, means)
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
