import { dot } from '../../math/matrix'
import { crossingCost } from '../../math/rows'
import { Trouble, type Estimator } from '../estimator'
import { residualsOf } from './linear'
import { responseOf, type RegressionRecipe } from './recipe'
import { weightedFitter, type WeightedFit } from './weighted-fit'

const totalOf = ({ scatter }: WeightedFit): number => scatter[scatter.length - 1] || NaN
const rSquaredOf = (fit: WeightedFit): number => Math.min(1, dot(fit.effects, fit.effects) / totalOf(fit))

export function rSquaredEstimator(recipe: RegressionRecipe): Estimator {
  const fitCounts = weightedFitter(recipe)
  const response = responseOf(recipe)
  return {
    costPerRow: crossingCost(recipe.data.columns),
    evaluate(resample, out) {
      out[0] = rSquaredOf(fitCounts(resample.counts()))
      return Number.isNaN(out[0]) ? Trouble.noRows : 0
    },
    influences(resample) {
      const fit = fitCounts(resample.counts())
      const [unexplained, total, centre] = [1 - rSquaredOf(fit), totalOf(fit), fit.means[fit.means.length - 1]]
      const residuals = residualsOf(recipe, fit)
      return [residuals.map((residual, row) => (unexplained * (response[row] - centre) ** 2 - residual ** 2) / total)]
    },
  }
}
