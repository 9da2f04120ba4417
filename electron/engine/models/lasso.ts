import { lassoFromCorrelations, leastSquaresLasso, logisticLasso } from '../math/lasso-path'
import type { Coefficients } from '../math/least-squares'
import type { Path } from '../math/logistic-path'
import { largestSize } from '../math/matrix'
import { Rows } from '../math/rows'
import { WorkingSetLasso } from '../math/working-set'
import type { Model } from './model'
import { fitPath, lambdaParameter, pathCost, withNoSlopes } from './penalty'
import { standardised, type Standardised } from './standardised'
import type { TrainingSet } from './training-set'

const TOLERANCE = 1e-7
/** With no more columns than this, a logistic fit is quicker on them all than on a working set. */
const FEW_COLUMNS = 100

export const lasso: Model = {
  parameter: lambdaParameter(({ covariances }, tall) => {
    // The smallest λ that keeps every slope at zero.
    const largest = largestSize(covariances) || 1
    return [largest, largest * (tall ? 1e-3 : 1e-2)]
  }),
  fitsFromSums: true,
  cost: pathCost,
  fit(training, lambdas) {
    const data = standardised(training)
    const fit = fitPath(training, data, lambdas, () => pathFor(training, data))
    // On wide data many fits are exact, and such a λ is too small to choose between them.
    if (!data.correlations && Math.min(...lambdas) < TOLERANCE * largestSize(data.covariances))
      fit.notes.push({ code: 'not-converged' })
    const { design, coefficients, used } = fit.linear
    const columns = (candidate: number): number[] => {
      const { slopes } = coefficients[candidate]
      const active: number[] = []
      for (let i = 0; i < slopes.length; i++) if (slopes[i] !== 0) active.push(used?.[i] ?? i)
      return active
    }
    return {
      ...fit,
      linear: { ...fit.linear, columns },
      selected: (candidate) => design.predictorsOf(columns(candidate)),
    }
  },
}

function pathFor(training: TrainingSet, data: Standardised): Path {
  const { correlations, covariances } = data
  const logistic = training.classes.length > 0
  const start = withNoSlopes(training, data, covariances.length)
  const tolerance = TOLERANCE * largestSize(covariances)
  if (correlations && !logistic) return lassoFromCorrelations(correlations, covariances, start, tolerance)
  const y = training.response()
  const pathOn = (x: Rows, from: Coefficients): Path =>
    (logistic ? logisticLasso : leastSquaresLasso)(x, y, from, tolerance)
  if (covariances.length <= FEW_COLUMNS) return pathOn(Rows.of(data.x()), start)
  return new WorkingSetLasso(data.x(), y, logistic, start.intercept, pathOn)
}
