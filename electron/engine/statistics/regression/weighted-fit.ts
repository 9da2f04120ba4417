import { leastSquaresByQr, leastSquaresFromMoments, type LeastSquares } from '../../math/least-squares'
import { momentsOf, type Moments } from '../../math/moments'
import { mean } from '../../math/summaries'
import { responseOf, rowsOf, type RegressionRecipe } from './recipe'

export interface WeightedFit extends LeastSquares {
  scatter: Float64Array
}

/** A column that keeps less of its sum of squares once its new mean is taken out needs a second, careful pass. */
const LEAST_SPREAD = 1e-3

/** Returns a function that fits least squares to rows with these counts. */
export function weightedFitter(recipe: RegressionRecipe): (counts: Uint8Array) => WeightedFit {
  const { indicators } = recipe
  const data = rowsOf(recipe)
  const size = data.columns - 1
  const withoutOnes = data.firstColumns(size)
  const centres = new Float64Array(data.columns)
  centres[size - 1] = mean(responseOf(recipe))

  /** In one pass: the products with the column of ones are the sums. */
  function quickMoments(counts: Uint8Array): Moments | undefined {
    const products = data.crossProducts(counts, centres)
    const sums = products.subarray(size * data.columns)
    const count = sums[size]
    const scatter = new Float64Array(size * size)
    for (let j = 0; j < size; j++) {
      for (let i = 0; i < size; i++)
        scatter[j * size + i] = products[j * data.columns + i] - (sums[i] * sums[j]) / count
      if (!(scatter[j * (size + 1)] > LEAST_SPREAD * products[j * (data.columns + 1)])) return undefined
    }
    const means = new Float64Array(size)
    for (let j = 0; j < size; j++) means[j] = centres[j] + sums[j] / count
    return { count, means, scatter }
  }

  return (counts) => {
    const moments = quickMoments(counts) ?? momentsOf(withoutOnes, counts)
    const fit =
      leastSquaresFromMoments(moments, (column) => indicators[column]) ?? leastSquaresByQr(withoutOnes, counts)
    return { count: fit.count, means: fit.means, factor: fit.factor, effects: fit.effects, scatter: moments.scatter }
  }
}
