import { Cholesky } from './cholesky'
import type { Coefficients } from './least-squares'
import { addConstant, addScaled, dot, largestSize } from './matrix'
import { momentsOf } from './moments'
import type { Rows, Weights } from './rows'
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

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

/** Maximum likelihood by Newton's method, from the fit with no predictors unless a penalty makes a `start` safe. */
export function fitLogistic(data: LogisticData, start: Coefficients = interceptOnly(data)): LogisticFit {
  const path = new Path(data, start)
  let loss = path.loss()
  for (let steps = 1, stalls = 0; ; steps++) {
    const curvature = path.curvature()
    const step = path.newtonStep(curvature, 1)
    const before = loss
    path.move(step, 1)
    for (let back = 0.5; !((loss = path.loss()) <= before + 1e-12 * (before + 1)) && back > 1e-9; back /= 2) {
      path.move(step, -back)
    }
    // Under separation the loss stops falling while the log-odds keep moving.
    stalls = before - loss < 1e-10 * (loss + 0.05) ? stalls + 1 : 0
    // What is left is about the square of the step. An unpenalised fit goes on, since its Hessian is reported too.
    if (step.size > (data.penalty ? 1e-3 : 1e-6) && stalls < 2 && steps < MAX_STEPS) continue
    const separated = step.size > 0.1 || curvature.factor.kept.length < data.columns.length
    return { intercept: path.intercept, slopes: path.slopes, separated, count: countOf(data), curvature }
  }
}

/**
 * The same optimum from a fit to similar rows, reusing its Hessian. Undefined when the steps do not shrink quickly,
 * as under separation, where the answer would depend on the start.
 */
export function refitLogistic(data: LogisticData, nearby: LogisticFit): LogisticFit | undefined {
  if (nearby.separated || String(data.columns) !== String(nearby.curvature.factor.kept)) return undefined
  const count = countOf(data)
  const path = new Path(data, nearby)
  for (let previous = NaN; ;) {
    const step = path.newtonStep(nearby.curvature, nearby.count / count)
    const rate = step.size / previous
    if (step.size < 1e-11) break
    if (rate > 0.5 || !Number.isFinite(step.size)) return undefined
    path.move(step, 1)
    if (step.size < 1e-6 && step.size * rate < 1e-8) break
    previous = step.size
  }
  return { ...nearby, intercept: path.intercept, slopes: path.slopes, count }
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

interface Step extends Coefficients {
  /** The largest change in a row's log-odds. */
  size: number
}

/** The coefficients on their way to the optimum, with each row's log-odds kept in step. */
class Path implements Coefficients {
  intercept: number
  readonly slopes: Float64Array
  private readonly logOdds: Float64Array
  /** Holds the latest step's change to each row's log-odds, and other row values in between. */
  private readonly work: Float64Array

  constructor(
    private readonly data: LogisticData,
    start: Coefficients,
  ) {
    this.intercept = start.intercept
    this.slopes = start.slopes.slice()
    this.logOdds = data.x.timesVector(start.slopes)
    addConstant(this.logOdds, start.intercept)
    this.work = new Float64Array(data.y.length)
  }

  loss(): number {
    const { y, weights, penalty = 0 } = this.data
    let total = (penalty * dot(this.slopes, this.slopes)) / 2
    for (let i = 0; i < y.length; i++) total += (weights ? weights[i] : 1) * logisticLoss(this.logOdds[i], y[i])
    return total
  }

  curvature(): Curvature {
    const { x, weights, columns, penalty = 0 } = this.data
    const { logOdds, work } = this
    for (let i = 0; i < work.length; i++) work[i] = (weights ? weights[i] : 1) * logisticWeight(logOdds[i])
    const { count, means, scatter } = momentsOf(x, work)
    for (const j of columns) scatter[j * (x.columns + 1)] += penalty
    return { weight: count, means, factor: Cholesky.of(scatter, x.columns, columns, 1e-14) }
  }

  newtonStep({ weight, means, factor }: Curvature, scale: number): Step {
    const { x, y, weights, penalty = 0 } = this.data
    const { logOdds, work } = this
    let total = 0
    for (let i = 0; i < work.length; i++) {
      const count = weights ? weights[i] : 1
      total += work[i] = count === 0 ? 0 : count * (y[i] - sigmoid(logOdds[i]))
    }
    const score = x.sums(work, means).sums
    const slopes = factor.solve(score.map((value, j) => scale * (value - penalty * this.slopes[j])))
    const intercept = (scale * total) / weight - dot(means, slopes)
    x.timesVector(slopes, work)
    addConstant(work, intercept)
    return { intercept, slopes, size: largestSize(work) }
  }

  move(step: Step, fraction: number): void {
    this.intercept += fraction * step.intercept
    addScaled(this.slopes, fraction, step.slopes)
    addScaled(this.logOdds, fraction, this.work)
  }
}
