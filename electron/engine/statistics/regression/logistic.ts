import { fitLogistic, type LogisticData, type LogisticFit } from '../../math/logistic'
import { refitCost, refitLogistic } from '../../math/logistic-refit'
import { crossingCost } from '../../math/rows'
import { sigmoids } from '../../math/sigmoid'
import { Resample } from '../../schemes/bootstrap/resample'
import { Trouble, type Estimator } from '../estimator'
import { curvatureOf, influencesOf, linearPredictor, report, unitVariances } from './contrasts'
import { predictorsOf, responseOf, type RegressionRecipe } from './recipe'
import { weightedFitter, type WeightedFit } from './weighted-fit'

/** A coefficient on its way to infinity has a variance far more than this many times what the design allows. */
const DIVERGED = 1e6

export function wholeLogisticFit(recipe: RegressionRecipe): LogisticFit {
  return fitLogistic({ x: predictorsOf(recipe), y: responseOf(recipe), columns: [...recipe.spreads.keys()] })
}

export function logisticEstimator(recipe: RegressionRecipe): Estimator {
  const x = predictorsOf(recipe)
  const fitCounts = weightedFitter(recipe)
  const wholeDesign = fitCounts(new Resample(x.count).counts())
  const whole = wholeLogisticFit(recipe)

  function dataOf(resample: Resample): { data: LogisticData; design: WeightedFit } {
    const weights = resample.counts()
    const design = resample.response ? wholeDesign : fitCounts(weights)
    return { data: { x, y: resample.response ?? responseOf(recipe), weights, columns: design.factor.kept }, design }
  }

  return {
    costPerRow: crossingCost(recipe.data.columns) + refitCost(recipe.data.columns),
    evaluate(resample, out) {
      const { data, design } = dataOf(resample)
      const fit = refitLogistic(data, whole) ?? fitLogistic(data)
      const trouble = report(recipe, design, fit, out)
      if (!fit.separated) return trouble
      // When only some rows are separated, as by a rare level, the other coefficients still have their limits.
      const allowed = unitVariances(recipe, curvatureOf(design))
      const isFlat = fit.curvature.factor.kept.length < data.columns.length
      unitVariances(recipe, fit.curvature).forEach((variance, i) => {
        if (isFlat || !(variance < DIVERGED * allowed[i])) out[i] = NaN
      })
      return trouble | Trouble.separation
    },
    influences(resample) {
      const { data } = dataOf(resample)
      const fit = fitLogistic(data)
      const residuals = sigmoids(linearPredictor(recipe, fit)).map((fitted, row) => data.y[row] - fitted)
      return influencesOf(recipe, fit.curvature, residuals)
    },
  }
}
