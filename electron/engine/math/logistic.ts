import { Cholesky } from './cholesky'
import type { Coefficients } from './least-squares'
import { addConstant, addScaled, dot, largestSize } from './matrix'
import { momentsOf } from './moments'
import type { Rows, Weights } from './rows'
import { sigmoid } from './sigmoid'
import { sum } from './summaries'

export interface LogisticData {
  x: Rows
  /** 0 or 1. */
  y: Float64Array
  weights?: Weights
  /** The columns to use, which must be independent in these rows: a least-squares fit's `factor.kept`. */
  columns: readonly number[]
  /** Adds penalty × ‖slopes‖² / 2 to the negative log-likelihood. */
  penalty?: number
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
  curvature: Curvature
}

const MAX_STEPS = 100

/** Maximum likelihood by Newton's method, from the fit with no predictors unless a penalty makes a `start` safe. */
export function fitLogistic(data: LogisticData, start: Coefficients = interceptOnly(data)): LogisticFit {
  const at = { intercept: start.intercept, slopes: start.slopes.slice() }
  const logOdds = logOddsOf(data, at)
  let loss: number | undefined
  for (let steps = 1, stalls = 0; ; steps++) {
    const curvature = curvatureAt(data, logOdds)
    const step = newtonStep(data, at, curvature, 1)
    const change = logOddsOf(data, step)
    const size = largestSize(change)
    const move = (fraction: number): void => {
      at.intercept += fraction * step.intercept
      addScaled(at.slopes, fraction, step.slopes)
      addScaled(logOdds, fraction, change)
    }
    // A step that moves no log-odds by as much as a half cannot overshoot.
    const before = size < 0.5 ? undefined : (loss ?? lossAt(data, at.slopes, logOdds))
    move(1)
    loss = undefined
    for (let back = 0.5; before !== undefined && back > 1e-9; back /= 2) {
      loss = lossAt(data, at.slopes, logOdds)
      if (loss <= before + 1e-12 * (before + 1)) break
      move(-back)
    }
    // Under separation the loss has nothing left to give while the log-odds keep moving.
    stalls = step.length ** 2 < 1e-10 * ((loss ?? 0) + 0.05) ? stalls + 1 : 0
    // What is left is about the square of the step. An unpenalised fit goes on, since its Hessian is reported too.
    if (size > (data.penalty ? 1e-3 : 1e-6) && stalls < 2 && steps < MAX_STEPS) continue
    const separated = size > 0.1 || curvature.factor.kept.length < data.columns.length
    return { ...at, separated, count: countOf(data), curvature }
  }
}

/**
 * The same optimum from a fit to similar rows, reusing its Hessian. Undefined when the steps do not shrink quickly,
 * as under separation, where the answer would depend on the start.
 */
export function refitLogistic(data: LogisticData, nearby: LogisticFit): LogisticFit | undefined {
  if (nearby.separated || String(data.columns) !== String(nearby.curvature.factor.kept)) return undefined
  const count = countOf(data)
  // What is left then moves a typical row's log-odds by about a billionth.
  const tolerance = 2e-9 * Math.sqrt(nearby.curvature.weight)
  let { intercept } = nearby
  const slopes = nearby.slopes.slice()
  for (let previous = NaN; ;) {
    const step = newtonStep(data, { intercept, slopes }, nearby.curvature, nearby.count / count)
    const rate = step.length / previous
    if (step.length < 1e-11) break
    if (rate > 0.5 || !Number.isFinite(step.length)) return undefined
    intercept += step.intercept
    addScaled(slopes, 1, step.slopes)
    if (step.length < 1e-4 && step.length * rate < tolerance) break
    previous = step.length
  }
  return { ...nearby, intercept, slopes, count }
}

/** p(1 − p), with no loss of digits in either tail. */
export function logisticWeight(logOdds: number): number {
  const tail = sigmoid(-Math.abs(logOdds))
  return tail * (1 - tail)
}

/** −log P(y), without overflow. */
export function logisticLoss(logOdds: number, y: number): number {
  return Math.max(logOdds, 0) - y * logOdds + Math.log1p(Math.exp(-Math.abs(logOdds)))
}

function countOf({ y, weights }: LogisticData): number {
  return weights ? sum(weights) : y.length
}

function interceptOnly(data: LogisticData): Coefficients {
  const { x, y, weights } = data
  const share = sum(weights ? y.map((value, i) => value * weights[i]) : y) / countOf(data)
  const intercept = share > 0 && share < 1 ? Math.log(share / (1 - share)) : 0
  return { intercept, slopes: new Float64Array(x.columns) }
}

/** The step from these coefficients, under `scale` times the inverse Hessian. Its length is in standard errors. */
function newtonStep(
  { x, y, weights, penalty = 0 }: LogisticData,
  from: Coefficients,
  { weight, means, factor }: Curvature,
  scale: number,
): Coefficients & { length: number } {
  let total = 0
  const { sums: score } = x.sumsAfter(from.slopes, means, (block, first) => {
    total += toResiduals(block, from.intercept, y, weights, first)
  })
  addScaled(score, -penalty, from.slopes)
  const slopes = factor.solve(score).map((slope) => scale * slope)
  const shift = (scale * total) / weight
  return {
    intercept: shift - dot(means, slopes),
    slopes,
    length: Math.sqrt(Math.abs(dot(score, slopes) + total * shift)),
  }
}

/** Turns rows' log-odds, less the intercept, into their weighted residuals. Returns the total. */
function toResiduals(
  block: Float64Array,
  intercept: number,
  y: Float64Array,
  weights: Weights | undefined,
  first: number,
): number {
  let total = 0
  for (let i = 0, row = first; i < block.length; i++, row++) {
    total += block[i] = (weights ? weights[row] : 1) * (y[row] - sigmoid(block[i] + intercept))
  }
  return total
}

function logOddsOf({ x }: LogisticData, { intercept, slopes }: Coefficients): Float64Array {
  return addConstant(x.timesVector(slopes), intercept)
}

function lossAt({ y, weights, penalty = 0 }: LogisticData, slopes: Float64Array, logOdds: Float64Array): number {
  let total = (penalty * dot(slopes, slopes)) / 2
  for (let i = 0; i < y.length; i++) total += (weights ? weights[i] : 1) * logisticLoss(logOdds[i], y[i])
  return total
}

function curvatureAt({ x, weights, columns, penalty = 0 }: LogisticData, logOdds: Float64Array): Curvature {
  const own = new Float64Array(logOdds.length)
  for (let i = 0; i < own.length; i++) own[i] = (weights ? weights[i] : 1) * logisticWeight(logOdds[i])
  const { count, means, scatter } = momentsOf(x, own)
  for (const j of columns) scatter[j * (x.columns + 1)] += penalty
  return { weight: count, means, factor: Cholesky.of(scatter, x.columns, columns, 1e-14) }
}
