import { coefficientsOf, leveragesOf } from '../../math/least-squares'
import { crossingCost } from '../../math/rows'
import { mean } from '../../math/summaries'
import { Resample } from '../../schemes/bootstrap/resample'
import type { Estimator } from '../estimator'
import { curvatureOf, influencesOf, linearPredictor, report } from './contrasts'
import { predictorsOf, responseOf, type RegressionRecipe } from './recipe'
import { weightedFitter, type WeightedFit } from './weighted-fit'

export function residualsOf(recipe: RegressionRecipe, fit: WeightedFit, response = responseOf(recipe)): Float64Array {
  const residuals = linearPredictor(recipe, coefficientsOf(fit))
  for (let row = 0; row < residuals.length; row++) residuals[row] = response[row] - residuals[row]
  return residuals
}

/** 1 − leverage, or NaN for a row that the fit must pass through. */
export function freedomOf(recipe: RegressionRecipe, fit: WeightedFit): Float64Array {
  const [leverages] = leveragesOf(fit, predictorsOf(recipe), [fit.effects.length])
  return leverages.map((leverage) => (leverage < 1 - 1e-9 ? 1 - leverage : NaN))
}

export function linearEstimator(recipe: RegressionRecipe): Estimator {
  const x = predictorsOf(recipe)
  const fitCounts = weightedFitter(recipe)
  const whole = fitCounts(new Resample(x.count).counts())
  const centred = new Float64Array(x.count)

  /** With the original predictors, the original factor serves. */
  function fitResponse(response: Float64Array): WeightedFit {
    const { count, factor, scatter } = whole
    const means = whole.means.slice()
    const centre = (means[x.columns] = mean(response))
    for (let row = 0; row < x.count; row++) centred[row] = response[row] - centre
    return { count, means, factor, effects: factor.forward(factor.pick(x.totals(centred))), scatter }
  }

  const fitOf = (resample: Resample): WeightedFit =>
    resample.response ? fitResponse(resample.response) : fitCounts(resample.counts())

  const influences = (resample: Resample): Float64Array[] => {
    const fit = fitOf(resample)
    return influencesOf(recipe, curvatureOf(fit), residualsOf(recipe, fit, resample.response))
  }

  return {
    costPerRow: crossingCost(recipe.data.columns),
    evaluate(resample, out) {
      const fit = fitOf(resample)
      return report(recipe, fit, coefficientsOf(fit), out)
    },
    influences,
    leaveOneOut() {
      const freedom = freedomOf(recipe, whole)
      return influences(new Resample(x.count)).map((influence) => influence.map((value, row) => -value / freedom[row]))
    },
  }
}
