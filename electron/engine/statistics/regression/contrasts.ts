import { scoresOf, type Coefficients, type LeastSquares } from '../../math/least-squares'
import type { Curvature } from '../../math/logistic'
import { columnOf, columnsOf, dot, zeros } from '../../math/matrix'
import { Trouble } from '../estimator'
import { predictorsOf, type RegressionRecipe } from './recipe'
import type { WeightedFit } from './weighted-fit'

export function curvatureOf({ count, means, factor }: LeastSquares): Curvature {
  return { weight: count, means, factor }
}

/** The weights on the slopes once the intercept is taken at these means. */
function about(means: Float64Array, contrast: Float64Array): Float64Array {
  const onIntercept = contrast[contrast.length - 1]
  return contrast.subarray(0, -1).map((weight, j) => weight - onIntercept * means[j])
}

/** Writes the reported coefficients, with NaN for each that these rows do not determine. Returns the trouble. */
export function report(recipe: RegressionRecipe, fit: WeightedFit, found: Coefficients, out: Float64Array): number {
  const { contrasts, spreads } = recipe
  const width = spreads.length
  for (let i = 0; i < contrasts.length; i++)
    out[i] = dot(found.slopes, contrasts[i]) + contrasts[i][width] * found.intercept
  if (fit.factor.kept.length === width) return 0
  const centred = contrasts.map((contrast) => about(fit.means, contrast))
  const sizes = centred.map((weights) => Math.hypot(...weights.map((weight, j) => weight / spreads[j])))
  for (let lost = 0; lost < width; lost++) {
    if (fit.factor.kept.includes(lost)) continue
    // The slopes can move freely in this direction. A coefficient that moves with them has lost its meaning.
    const free = fit.factor.solve(fit.scatter.slice(lost * (width + 1), lost * (width + 1) + width))
    free[lost] = -1
    centred.forEach((weights, i) => {
      if (Math.abs(dot(weights, free)) > 1e-8 * sizes[i] * spreads[lost]) out[i] = NaN
    })
  }
  return Trouble.collinear
}

/** Each coefficient's variance for errors of variance 1. */
export function unitVariances({ contrasts }: RegressionRecipe, { weight, means, factor }: Curvature): number[] {
  return contrasts.map((contrast) => {
    const weights = about(means, contrast)
    return contrast[weights.length] ** 2 / weight + dot(weights, factor.solve(weights))
  })
}

export function linearPredictor(recipe: RegressionRecipe, coefficients: Coefficients): Float64Array {
  return scoresOf(predictorsOf(recipe), coefficients)
}

/** The inverse Hessian times each row's score. */
export function influencesOf(recipe: RegressionRecipe, curvature: Curvature, residuals: Float64Array): Float64Array[] {
  const { weight, means, factor } = curvature
  const x = predictorsOf(recipe)
  const directions = zeros(x.columns, recipe.contrasts.length)
  const offsets = recipe.contrasts.map((contrast, i) => {
    const direction = factor.solve(about(means, contrast))
    columnOf(directions, i).set(direction)
    return contrast[x.columns] / weight - dot(direction, means)
  })
  const influences = columnsOf(x.times(directions))
  influences.forEach((column, i) => {
    for (let row = 0; row < column.length; row++) column[row] = (column[row] + offsets[i]) * residuals[row]
  })
  return influences
}
