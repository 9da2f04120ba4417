import { Cholesky } from './cholesky'
import { dampedStep } from './damped-step'
import { scoresOf, type Coefficients } from './least-squares'
import { addScaled, dot, largestSize } from './matrix'
import { momentsOf } from './moments'
import type { Rows, Weights } from './rows'
import { sigmoids } from './sigmoid'
import { sum } from './summaries'

export interface LogisticData {
  x: Rows
  /** 0 or 1. */
  y: Float64Array
  weights?: Weights
  /** Their total, where that is known. */
  count?: number
  /** The columns to use, which must be independent in these rows: a least-squares fit's `factor.kept`. */
  columns: readonly number[]
}

/** The Hessian of the negative log-likelihood, with the intercept swept out. */
export interface Curvature {
  weight: number
  means: Float64Array
  factor: Cholesky
}

export interface LogisticFit extends Coefficients {
  /** The classes can be told apart perfectly, in all rows or some, so the likelihood has no maximum. */
  separated: boolean
  /** The rows' total weight. */
  count: number
  curvature: Curvature & { scatter: Float64Array }
}

const MAX_STEPS = 100

/** Maximum likelihood by Newton's method, from the fit with no predictors. A `start` is safe only if there is an optimum. */
export function fitLogistic(data: LogisticData, start: Coefficients = interceptOnly(data)): LogisticFit {
  const at = { intercept: start.intercept, slopes: start.slopes.slice() }
  const logOdds = scoresOf(data.x, at)
  let loss: number | undefined
  for (let steps = 1, stalls = 0; ; steps++) {
    const curvature = curvatureAt(data, logOdds)
    const step = newtonStep(data, at, curvature, 1)
    const change = scoresOf(data.x, step)
    const size = largestSize(change)
    const move = (fraction: number): void => {
      at.intercept += fraction * step.intercept
      addScaled(at.slopes, fraction, step.slopes)
      addScaled(logOdds, fraction, change)
    }
    loss = dampedStep(size, move, () => logisticLoss(logOdds, data.y, data.weights), loss)
    // Under separation the loss has nothing left to give while the log-odds keep moving.
    stalls = step.length ** 2 < 1e-10 * ((loss ?? 0) + 0.05) ? stalls + 1 : 0
    // What is left is about the square of the step, but the Hessian is reported too.
    if (size > 1e-6 && stalls < 2 && steps < MAX_STEPS) continue
    const separated = size > 0.1 || curvature.factor.kept.length < data.columns.length
    return { ...at, separated, count: countOf(data), curvature }
  }
}

/** Each row's w p(1 − p), with no loss of digits in either tail. */
export function newtonWeights(logOdds: Float64Array, weights?: Weights): Float64Array {
  const out = new Float64Array(logOdds.length)
  for (let i = 0; i < out.length; i++) out[i] = -Math.abs(logOdds[i])
  return toVariances(sigmoids(out), weights)
}

function toVariances(tails: Float64Array, weights?: Weights): Float64Array {
  for (let i = 0; i < tails.length; i++) tails[i] *= (1 - tails[i]) * (weights ? weights[i] : 1)
  return tails
}

/** The negative log-likelihood, without overflow. */
export function logisticLoss(logOdds: Float64Array, y: Float64Array, weights?: Weights): number {
  let total = 0
  for (let i = 0; i < y.length; i++) {
    const loss = Math.max(logOdds[i], 0) - y[i] * logOdds[i] + Math.log1p(Math.exp(-Math.abs(logOdds[i])))
    total += weights ? weights[i] * loss : loss
  }
  return total
}

export function countOf({ y, weights, count }: LogisticData): number {
  return count ?? (weights ? sum(weights) : y.length)
}

function interceptOnly(data: LogisticData): Coefficients {
  const { x, y, weights } = data
  const share = sum(weights ? y.map((value, i) => value * weights[i]) : y) / countOf(data)
  const intercept = share > 0 && share < 1 ? Math.log(share / (1 - share)) : 0
  return { intercept, slopes: new Float64Array(x.columns) }
}

/** The step from these coefficients, under `scale` times the inverse Hessian. Its length is in standard errors. */
export function newtonStep(
  { x, y, weights }: Omit<LogisticData, 'columns'>,
  from: Coefficients,
  { weight, means, factor }: Curvature,
  scale: number,
): Coefficients & { length: number } {
  const { total, sums: score } = x.logisticScore(from, y, weights, means)
  const slopes = factor.solve(score).map((slope) => scale * slope)
  const shift = (scale * total) / weight
  return {
    intercept: shift - dot(means, slopes),
    slopes,
    length: Math.sqrt(Math.abs(dot(score, slopes) + total * shift)),
  }
}

function curvatureAt({ x, weights, columns }: LogisticData, logOdds: Float64Array): LogisticFit['curvature'] {
  const { count, means, scatter } = momentsOf(x, newtonWeights(logOdds, weights))
  return { weight: count, means, scatter, factor: Cholesky.of(scatter, x.columns, columns, 1e-14) }
}
