import type { Estimator } from './estimator'
import { formulaEstimator, type FormulaRecipe } from './formula-estimator'
import { linearEstimator } from './regression/linear'
import { logisticEstimator } from './regression/logistic'
import { rSquaredEstimator } from './regression/r-squared'
import type { RegressionRecipe } from './regression/recipe'

/** Plain data, with its large arrays in shared memory, from which any thread can make the estimator. */
export type Recipe = FormulaRecipe | RegressionRecipe

const REGRESSIONS = { linear: linearEstimator, logistic: logisticEstimator, 'r-squared': rSquaredEstimator }

export function estimatorOf(recipe: Recipe): Estimator {
  return recipe.kind === 'formulas' ? formulaEstimator(recipe) : REGRESSIONS[recipe.kind](recipe)
}
