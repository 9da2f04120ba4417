import type { ModelOf } from '@shared/contracts/prediction/models'
import { largestSize } from '../math/matrix'
import { Rows } from '../math/rows'
import { lassoFromCorrelations, WorkingSetLasso } from '../math/lasso-path'
import { predictorsUsed } from './linear-fit'
import type { Model } from './model'
import { fitPath, lambdaParameter, pathCost } from './penalty'
import { standardised } from './standardised'

export const lasso: Model<ModelOf<'lasso'>> = {
  parameter: lambdaParameter(({ covariances }, tall) => {
    // The smallest λ that keeps every slope at zero.
    const largest = largestSize(covariances) || 1
    return [largest, largest * (tall ? 1e-3 : 1e-2)]
  }),
  fitsFromSums: true,
  cost: pathCost,
  fit(training, lambdas) {
    const data = standardised(training)
    const logistic = training.classes.length > 0
    const path =
      data.correlations && !logistic
        ? lassoFromCorrelations(data.correlations, data.covariances, data.responseMean)
        : new WorkingSetLasso(Rows.of(data.x()), training.response(), logistic)
    const fit = fitPath(training, data, lambdas, (lambda) => path.solve(lambda))
    if (!path.converged) fit.notes.push({ code: 'not-converged' })
    const columns = (candidate: number): number[] =>
      fit.linear.columns(candidate).filter((j) => fit.linear.coefficients[candidate].slopes[j] !== 0)
    return {
      ...fit,
      linear: { ...fit.linear, columns },
      selected: (candidate) => predictorsUsed(data.design, fit.linear.coefficients[candidate]),
    }
  },
}
