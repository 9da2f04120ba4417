import type { Coefficients } from '../math/least-squares'
import { columnOf, rescale, zeros, type Matrix } from '../math/matrix'
import { isConstant, type Moments } from '../math/moments'
import type { Rows } from '../math/rows'

/** Centres each column and divides it by its standard deviation (divisor n). A constant column becomes zeros. */
export class Scaling {
  /** One over each standard deviation; 0 for a constant column. */
  readonly factors: Float64Array

  private constructor(
    readonly means: Float64Array,
    squaresOf: (column: number) => number,
    count: number,
  ) {
    this.factors = means.map((mean, j) => {
      const squares = squaresOf(j)
      return isConstant(squares, mean, count) ? 0 : Math.sqrt(count / squares)
    })
  }

  static of(x: Rows): Scaling {
    // Measured from one of the rows, so that one pass loses few digits and a constant column has no spread at all.
    const origin = x.row(0)
    const { sums, squares } = x.sums(undefined, origin)
    const means = origin.map((value, j) => value + sums[j] / x.count)
    return new Scaling(means, (j) => squares[j] - (sums[j] * sums[j]) / x.count, x.count)
  }

  /** For the first `columns` columns. */
  static fromMoments({ count, means, scatter }: Moments, columns: number): Scaling {
    return new Scaling(means.subarray(0, columns), (j) => scatter[j * (means.length + 1)], count)
  }

  apply(original: Rows): Matrix {
    const x = original.toMatrix()
    for (let j = 0; j < x.columns; j++) rescale(columnOf(x, j), this.means[j], this.factors[j])
    return x
  }

  /** The correlations among the columns, from the moments that gave this scaling. */
  correlations({ count, means, scatter }: Moments): Matrix {
    const { factors } = this
    const out = zeros(factors.length, factors.length)
    for (let j = 0, at = 0; j < factors.length; j++) {
      const factor = factors[j] / count
      for (let i = 0; i < factors.length; i++) out.values[at++] = scatter[j * means.length + i] * factors[i] * factor
    }
    return out
  }

  /** Coefficients of the standardised columns, or of `some` of them, as those of the original ones. Overwrites the slopes. */
  restore({ intercept, slopes }: Coefficients, some?: readonly number[]): Coefficients {
    let shift = 0
    for (let i = 0; i < slopes.length; i++) {
      const j = some ? some[i] : i
      shift += (slopes[i] *= this.factors[j]) * this.means[j]
    }
    return { intercept: intercept - shift, slopes }
  }

  varying(): number[] {
    const varying: number[] = []
    for (let j = 0; j < this.factors.length; j++) if (this.factors[j] > 0) varying.push(j)
    return varying
  }
}
