import { leastSquaresByQr, leastSquaresFromMoments, type LeastSquares } from '../../math/least-squares'
import { momentsOf } from '../../math/moments'
import { mean } from '../../math/summaries'
import { responseOf, rowsOf, type RegressionRecipe } from './recipe'

export interface WeightedFit extends LeastSquares {
  scatter: Float64Array
}

/** Returns a function that fits least squares to rows with these counts. */
export function weightedFitter(recipe: RegressionRecipe): (counts: Uint8Array) => WeightedFit {
  const { indicators } = recipe
  const data = rowsOf(recipe)
  const centres = new Float64Array(data.columns)
  centres[data.columns - 1] = mean(responseOf(recipe))
  return (counts) => {
    const moments = momentsOf(data, counts, centres)
    const fit = leastSquaresFromMoments(moments, (column) => indicators[column]) ?? leastSquaresByQr(data, counts)
    return { count: fit.count, means: fit.means, factor: fit.factor, effects: fit.effects, scatter: moments.scatter }
  }
}
