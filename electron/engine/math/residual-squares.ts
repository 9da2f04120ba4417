import type { Coefficients } from './least-squares'
import { columnOf, dot, zeros } from './matrix'
import type { Moments } from './moments'
import { multiply } from './rows'

/** The terms of the sum cancel, and this much cancelling leaves eleven digits. */
const LEAST_LEFT = 1e-5

/**
 * Each fit's mean squared residual on the rows that have these moments, whose last column is the response. Undefined
 * where a fit is so close that only the rows themselves can tell.
 */
export function meanSquaredResiduals({ count, means, scatter }: Moments, fits: Coefficients[]): number[] | undefined {
  const size = means.length
  const weights = zeros(size, fits.length)
  fits.forEach(({ slopes }, c) => columnOf(weights, c).fill(-1, -1).set(slopes))
  const products = multiply({ rows: size, columns: size, values: scatter }, weights)
  const spreads = means.map((_, j) => Math.sqrt(scatter[j * (size + 1)]))
  const errors = fits.map(({ intercept }, c) => {
    const own = columnOf(weights, c)
    const squares = dot(own, columnOf(products, c)) + count * (intercept + dot(own, means)) ** 2
    return squares > LEAST_LEFT * sizeOfTerms(own, spreads) ** 2 ? squares / count : NaN
  })
  return errors.includes(NaN) ? undefined : errors
}

function sizeOfTerms(weights: Float64Array, spreads: Float64Array): number {
  let size = 0
  for (let j = 0; j < weights.length; j++) size += Math.abs(weights[j]) * spreads[j]
  return size
}
