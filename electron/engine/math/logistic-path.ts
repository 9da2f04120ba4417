import { dampedStep } from './damped-step'
import { scoresOf, type Coefficients } from './least-squares'
import { logisticLoss, newtonWeights } from './logistic'
import { addScaled, dot, largestSize } from './matrix'
import { momentsOf, type Moments } from './moments'
import type { Rows } from './rows'

/** Takes each λ in falling order, and starts from its last answers. */
export interface Path {
  solve(lambda: number): Coefficients
  converged: boolean
  /** The columns that its slopes are for, where those are not all. */
  working?: readonly number[]
}

/** The slopes that minimise a quadratic plus the penalty, given the quadratic's downhill gradient at `slopes`. */
export type Minimiser = (slopes: Float64Array, pull: Float64Array, lambda: number) => Float64Array

export interface Penalty {
  /** For λ = 1. */
  value(slopes: Float64Array): number
  /** For quadratics with this Hessian. */
  minimiser(hessian: Float64Array): Minimiser
}

// Lengths are how far a step moves a typical row's log-odds.
const TOLERANCE = 2e-7
/** A Hessian serves until the fit has moved this far, or its steps shrink by less than this factor. */
const MOST_DRIFT = 0.1
const MOST_RATE = 0.1
const ROUNDING = 1e-10
const MOST_STEPS = 300

/** Minimises the mean negative log-likelihood plus a penalty, by Newton's method with a Hessian that is seldom renewed. */
export class LogisticPath implements Path {
  converged = true
  private local?: { curvature: Moments; minimise: Minimiser; drift: number }
  private readonly solved: { fit: Coefficients; logLambda: number }[] = []

  constructor(
    private readonly x: Rows,
    private readonly y: Float64Array,
    private readonly penalty: Penalty,
    private readonly start: Coefficients,
  ) {}

  solve(lambda: number): Coefficients {
    const fit = this.guess(Math.log(lambda))
    if (!this.converge(fit, lambda)) this.converged = false
    this.solved.push({ fit, logLambda: Math.log(lambda) })
    return { intercept: fit.intercept, slopes: fit.slopes.slice() }
  }

  /** Carrying on along the path saves a step. */
  private guess(logLambda: number): Coefficients {
    const [before, last] = [this.solved.at(-2), this.solved.at(-1)]
    const { intercept, slopes } = last?.fit ?? this.start
    if (!before || !last) return { intercept, slopes: slopes.slice() }
    // A λ that came twice shows no direction.
    const reach = Math.min(1, Math.max(0, (logLambda - last.logLambda) / (last.logLambda - before.logLambda))) || 0
    const step = {
      intercept: reach * (intercept - before.fit.intercept),
      slopes: slopes.map((slope, j) => slope && reach * (slope - before.fit.slopes[j])),
    }
    if (this.local) this.local.drift += lengthOf(step, this.local.curvature)
    addScaled(step.slopes, 1, slopes)
    return { intercept: intercept + step.intercept, slopes: step.slopes }
  }

  private converge(fit: Coefficients, lambda: number): boolean {
    const { x, y } = this
    for (let steps = 0, previous = NaN; steps < MOST_STEPS; steps++) {
      if (this.local && this.local.drift > MOST_DRIFT) this.local = undefined
      const isFresh = !this.local
      const local = (this.local ??= this.localAt(fit))
      const { means, count } = local.curvature
      const { total, sums } = x.logisticScore(fit, y, undefined, means)
      const slopes = local.minimise(
        fit.slopes,
        sums.map((sum) => sum / y.length),
        lambda,
      )
      addScaled(slopes, -1, fit.slopes)
      const step = { intercept: total / y.length / count - dot(means, slopes), slopes }
      const length = lengthOf(step, local.curvature)
      const rate = isFresh ? NaN : length / previous
      local.drift += length
      if (!isFresh && ((rate > MOST_RATE && length > ROUNDING) || local.drift > MOST_DRIFT)) {
        this.local = undefined
        continue
      }
      const move = (fraction: number): void => {
        fit.intercept += fraction * step.intercept
        addScaled(fit.slopes, fraction, slopes)
      }
      const size = isFresh ? largestSize(scoresOf(x, step)) : 0
      dampedStep(size, move, () => this.objective(fit, lambda))
      // The weights are off by a share of about the drift, or an outlier's by its own move, and so is the step.
      if (length < ROUNDING || length * Math.max(local.drift, size, rate || 0) < TOLERANCE) return true
      previous = length
    }
    return false
  }

  private localAt(fit: Coefficients): NonNullable<LogisticPath['local']> {
    const shares = new Float64Array(this.y.length).fill(1 / this.y.length)
    const curvature = momentsOf(this.x, newtonWeights(scoresOf(this.x, fit), shares))
    return { curvature, minimise: this.penalty.minimiser(curvature.scatter), drift: 0 }
  }

  private objective(fit: Coefficients, lambda: number): number {
    return logisticLoss(scoresOf(this.x, fit), this.y) / this.y.length + lambda * this.penalty.value(fit.slopes)
  }
}

/** The root mean square of a step's change to the log-odds, under the Newton weights. */
function lengthOf({ intercept, slopes }: Coefficients, { count, means, scatter }: Moments): number {
  let squares = 0
  for (let j = 0; j < slopes.length; j++)
    if (slopes[j] !== 0) squares += slopes[j] * dot(slopes, scatter, j * slopes.length)
  return Math.sqrt(Math.abs(squares) / count + (intercept + dot(means, slopes)) ** 2)
}
