import { LassoDescent } from './coordinate-descent'
import type { Coefficients } from './least-squares'
import { LogisticPath, type Path, type Penalty } from './logistic-path'
import { addScaled, type Matrix } from './matrix'
import { momentsOf } from './moments'
import type { Rows } from './rows'
import { mean, sum } from './summaries'

/** Least squares from the cross-products of standardised columns, with no pass over the rows. */
export function lassoFromCorrelations(
  correlations: Matrix,
  covariances: Float64Array,
  { intercept, slopes }: Coefficients,
  tolerance: number,
): Path {
  const [beta, pull] = [slopes.slice(), covariances.slice()]
  slopes.forEach((slope, j) => slope && addScaled(pull, -slope, correlations.values, j * slopes.length))
  const descent = new LassoDescent(correlations, pull, beta, tolerance)
  return {
    converged: true,
    solve(lambda) {
      if (!descent.descend(lambda)) this.converged = false
      return { intercept, slopes: beta.slice() }
    },
  }
}

/** x is standardised. */
export function leastSquaresLasso(x: Rows, y: Float64Array, start: Coefficients, tolerance: number): Path {
  const centre = mean(y)
  const { scatter } = momentsOf(
    x,
    y.map(() => 1 / y.length),
    new Float64Array(x.columns),
  )
  const covariances = x.totals(y.map((value) => (value - centre) / y.length))
  return lassoFromCorrelations({ rows: x.columns, columns: x.columns, values: scatter }, covariances, start, tolerance)
}

export function logisticLasso(x: Rows, y: Float64Array, start: Coefficients, tolerance: number): Path {
  const { columns } = x
  const penalty: Penalty = {
    value: (slopes) => sum(slopes.map(Math.abs)),
    minimiser(values) {
      const [ownPull, beta] = [new Float64Array(columns), new Float64Array(columns)]
      const descent = new LassoDescent({ rows: columns, columns, values }, ownPull, beta, tolerance)
      return (slopes, pull, lambda) => {
        beta.set(slopes)
        ownPull.set(pull)
        if (!descent.descend(lambda)) path.converged = false
        return beta.slice()
      }
    },
  }
  const path = new LogisticPath(x, y, penalty, start)
  return path
}
