import { sharedFloats } from '../../math/arrays'
import { sigmoids } from '../../math/sigmoid'
import { dot } from '../../math/matrix'
import { Resample } from '../../schemes/bootstrap/resample'
import type { Regression } from '../statistic'
import { curvatureOf, linearPredictor, unitVariances } from './contrasts'
import { freedomOf, residualsOf } from './linear'
import { wholeLogisticFit } from './logistic'
import { responseOf, type RegressionRecipe } from './recipe'
import { weightedFitter } from './weighted-fit'

/** The fit to the original rows. */
export function describeRegression(recipe: RegressionRecipe): Regression {
  const { rows } = recipe.data
  const byRow = (valueAt: (row: number) => number): Float64Array => {
    const values = sharedFloats(rows)
    for (let row = 0; row < rows; row++) values[row] = valueAt(row)
    return values
  }
  if (recipe.kind === 'logistic') {
    const fit = wholeLogisticFit(recipe)
    const logOdds = linearPredictor(recipe, fit)
    const probabilities = sigmoids(logOdds)
    const fitted = byRow((row) => probabilities[row])
    return {
      logistic: true,
      textbookErrors: unitVariances(recipe, fit.curvature).map(Math.sqrt),
      model: () => ({ fitted }),
      residuals: responseOf(recipe).map((y, row) => y - fitted[row]),
    }
  }
  const fit = weightedFitter(recipe)(new Resample(rows).counts())
  const residuals = residualsOf(recipe, fit)
  const sd = Math.sqrt(dot(residuals, residuals) / (rows - 1 - fit.effects.length))
  return {
    logistic: false,
    residuals,
    textbookErrors: unitVariances(recipe, curvatureOf(fit)).map((variance) => sd * Math.sqrt(variance)),
    model() {
      const [response, freedom] = [responseOf(recipe), freedomOf(recipe, fit)]
      return {
        fitted: byRow((row) => response[row] - residuals[row]),
        errors: { residuals: byRow((row) => residuals[row] / Math.sqrt(freedom[row])), sd },
      }
    },
  }
}
