import { Cholesky } from '../math/cholesky'
import type { Coefficients } from '../math/least-squares'
import { fitLogistic } from '../math/logistic'
import { LogisticPath, type Path, type Penalty } from '../math/logistic-path'
import { addScaled, dot } from '../math/matrix'
import { multiply, Rows } from '../math/rows'
import type { Model, Note } from './model'
import { fitPath, lambdaParameter, pathCost, withNoSlopes } from './penalty'
import { principalAxes } from './principal-axes'
import { standardised } from './standardised'

export const ridge: Model = {
  parameter: lambdaParameter(({ design }, tall) => {
    // No eigenvalue of the correlations exceeds their number, so the largest λ shrinks every slope to almost nothing.
    const largest = 100 * Math.max(1, design.width)
    return [largest, tall ? 1e-5 : largest * 1e-7]
  }),
  fitsFromSums: true,
  // The principal axes take the most.
  cost: (size) => pathCost(size) + 5 * Math.min(size.rows, size.columns) ** 3,
  fit(training, lambdas) {
    const data = standardised(training)
    const notes: Note[] = []
    const fit = fitPath(training, data, lambdas, () => {
      const { axes, variances } = principalAxes(data)
      const byPredictor = Rows.of(axes)
      const start = withNoSlopes(training, data, variances.length)
      const onAxes = training.classes.length
        ? logisticRidge(Rows.of(multiply(data.x(), axes)), training.response(), start, notes)
        : leastSquaresRidge(byPredictor.totals(data.covariances), variances, start)
      return {
        converged: true,
        solve(lambda) {
          const { intercept, slopes } = onAxes.solve(lambda)
          this.converged = onAxes.converged
          return { intercept, slopes: byPredictor.timesVector(slopes) }
        },
      }
    })
    return { ...fit, notes: [...fit.notes, ...notes] }
  },
}

function leastSquaresRidge(covariances: Float64Array, variances: number[], { intercept }: Coefficients): Path {
  return {
    converged: true,
    solve: (lambda) => ({
      intercept,
      slopes: covariances.map((covariance, j) => covariance / (variances[j] + lambda)),
    }),
  }
}

function logisticRidge(x: Rows, y: Float64Array, start: Coefficients, notes: Note[]): Path {
  const columns = [...start.slopes.keys()]
  const path = new LogisticPath(x, y, ridgePenalty(columns), start)
  return {
    converged: true,
    solve(lambda) {
      // With no penalty there may be no optimum, which the plain fit can tell.
      const plain = lambda === 0 ? fitLogistic({ x, y, columns }) : undefined
      if (plain?.separated) notes.push({ code: 'separation' })
      const fit = plain ?? path.solve(lambda)
      this.converged = path.converged
      return fit
    },
  }
}

function ridgePenalty(columns: number[]): Penalty {
  return {
    value: (slopes) => dot(slopes, slopes) / 2,
    minimiser(hessian) {
      let latest: { lambda: number; factor: Cholesky } | undefined
      return (slopes, pull, lambda) => {
        if (latest?.lambda !== lambda) {
          const penalised = hessian.slice()
          for (const j of columns) penalised[j * (columns.length + 1)] += lambda
          latest = { lambda, factor: Cholesky.of(penalised, columns.length, columns, 1e-14) }
        }
        addScaled(pull, -lambda, slopes)
        const target = latest.factor.solve(pull)
        addScaled(target, 1, slopes)
        return target
      }
    },
  }
}
