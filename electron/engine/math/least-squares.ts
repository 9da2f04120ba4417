import { Cholesky } from './cholesky'
import { addConstant, addScaled, dot } from './matrix'
import { columnMeans, isConstant, varyingColumns, type Moments } from './moments'
import type { Rows, Weights } from './rows'
import { sum } from './summaries'

/** A fit with an intercept. In its data, and so in `means`, the last column is the response. */
export interface LeastSquares {
  count: number
  means: Float64Array
  /** Of the centred predictors. Those that are constant or collinear with earlier ones are not kept. */
  factor: Cholesky
  /** The response's coordinate along each kept predictor, after the earlier ones. */
  effects: Float64Array
}

/** Cross-products lose about as many digits as the largest variance inflation factor has. */
const MAX_INFLATION = 1e5
/** R's `lm` leaves out a column when earlier ones leave less than this share of its length. */
export const QR_TOLERANCE = 1e-7
/** With this much of the terms left, a prediction keeps four digits at the least. */
const LEAST_OF_TERMS = 1e-12

/**
 * The quick way, or undefined where it would lose digits. Cross-products cannot tell exact collinearity from near
 * collinearity, so a varying column is left out only if `isRedundant` confirms it.
 */
export function leastSquaresFromMoments(
  moments: Moments,
  isRedundant: (column: number) => boolean = () => false,
): LeastSquares | undefined {
  const { count, means, scatter } = moments
  const size = means.length
  const varying = varyingColumns(moments, size - 1)
  const factor = Cholesky.of(scatter, size, varying)
  const { kept } = factor
  if (kept.length < varying.length && !varying.every((j) => kept.includes(j) || isRedundant(j))) return undefined
  if (isInflated(factor, (i) => scatter[kept[i] * (size + 1)])) return undefined
  return { count, means, factor, effects: factor.forward(factor.pick(scatter, (size - 1) * size)) }
}

function isInflated(factor: Cholesky, squaresOf: (i: number) => number): boolean {
  // No inflation factor is more than one over the determinant of the correlations, which is much quicker to find.
  let logBound = -factor.logDeterminant()
  for (let i = 0; i < factor.kept.length; i++) logBound += Math.log(squaresOf(i))
  if (logBound < Math.log(MAX_INFLATION)) return false
  return factor.inverseDiagonal().some((inverse, i) => inverse * squaresOf(i) > MAX_INFLATION)
}

/** The accurate way: Gram-Schmidt, run twice over each column so that the basis stays orthogonal. */
export function leastSquaresByQr(data: Rows, weights?: Weights): LeastSquares {
  const count = weights ? sum(weights) : data.count
  const means = columnMeans(data, weights)
  const mostKept = Math.min(data.columns, data.count) - 1
  const factor = new Cholesky(mostKept)
  const basis: Float64Array[] = []
  const lengths: number[] = []
  const centred = (j: number): Float64Array =>
    data.toMatrix([j]).values.map((value, i) => (value - means[j]) * (weights ? Math.sqrt(weights[i]) : 1))

  for (let j = 0; j < data.columns - 1 && basis.length < mostKept; j++) {
    const column = centred(j)
    const total = dot(column, column)
    const coordinates = removeProjections(column, basis)
    const left = dot(column, column)
    if (left <= QR_TOLERANCE ** 2 * total || isConstant(left, means[j], count)) continue
    const length = Math.sqrt(left)
    // Made of nearly collinear columns, it is a difference of large terms, and what is left may be their rounding.
    const terms = factor.backward(coordinates.slice()).map((weight, i) => Math.abs(weight) * lengths[i])
    if (length < LEAST_OF_TERMS * sum(terms)) continue
    lengths.push(Math.sqrt(total))
    factor.append(j, coordinates, length)
    basis.push(column.map((value) => value / length))
  }
  return { count, means, factor, effects: removeProjections(centred(data.columns - 1), basis) }
}

function removeProjections(column: Float64Array, basis: Float64Array[]): Float64Array {
  const coordinates = new Float64Array(basis.length)
  for (let pass = 0; pass < 2; pass++) {
    basis.forEach((unit, i) => {
      const along = dot(unit, column)
      addScaled(column, -along, unit)
      coordinates[i] += along
    })
  }
  return coordinates
}

export interface Coefficients {
  intercept: number
  /** One for each predictor; 0 for those left out. */
  slopes: Float64Array
}

/** intercept + x × slopes: the fitted values, or a logistic fit's log-odds. */
export function scoresOf(x: Rows, { intercept, slopes }: Coefficients): Float64Array {
  return addConstant(x.timesVector(slopes), intercept)
}

/** Of the fit on the first `rank` kept predictors. */
export function coefficientsOf({ means, factor, effects }: LeastSquares, rank = effects.length): Coefficients {
  const slopes = new Float64Array(means.length - 1)
  factor.backward(effects.slice(0, rank)).forEach((slope, i) => (slopes[factor.kept[i]] = slope))
  return { intercept: means[slopes.length] - dot(slopes, means), slopes }
}

/** Each row's leverage in the fits on the first `ranks[i]` kept predictors. x has no response. */
export function leveragesOf({ count, means, factor }: LeastSquares, x: Rows, ranks: number[]): Float64Array[] {
  return factor.squaredDistances(x, means, ranks).map((distances) => addConstant(distances, 1 / count))
}
