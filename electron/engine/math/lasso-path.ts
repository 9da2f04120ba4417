import { LassoDescent } from './coordinate-descent'
import { dampedStep } from './damped-step'
import type { Coefficients } from './least-squares'
import { logisticLoss, newtonWeights } from './logistic'
import { sigmoids } from './sigmoid'
import { addConstant, addScaled, dot, largestSize, type Matrix } from './matrix'
import { momentsOf, type Moments } from './moments'
import { Rows } from './rows'
import { mean, sum } from './summaries'

/** Takes each λ in falling order, and starts from its last answer. */
export interface LassoPath {
  solve(lambda: number): Coefficients
  converged: boolean
}

const TOLERANCE = 1e-7
const MAX_NEWTON_STEPS = 200
const MAX_DRIFT = 0.3

/** Least squares from all the correlations, with no pass over the rows. */
export function lassoFromCorrelations(correlations: Matrix, covariances: Float64Array, intercept: number): LassoPath {
  const beta = new Float64Array(covariances.length)
  const descent = new LassoDescent(correlations, covariances.slice(), beta, TOLERANCE * largestSize(covariances))
  return {
    converged: true,
    solve(lambda) {
      if (!descent.descend(lambda)) this.converged = false
      return { intercept, slopes: beta.slice() }
    },
  }
}

/**
 * Logistic regression, or least squares on wide data. Newton steps run on a working set of columns, which grows until
 * no column outside it would enter.
 */
export class WorkingSetLasso implements LassoPath {
  converged = true
  private readonly working: number[] = []
  private columns: Rows
  private beta = new Float64Array(0)
  private intercept: number
  private readonly scores: Float64Array
  /** Of the log-likelihood over n, for every column. */
  private gradient: Float64Array
  private readonly tolerance: number
  /** The working columns' moments under the Newton weights, and how far the scores have moved since they were taken. */
  private curvature?: Moments
  private drift = 0
  private lastLambda?: number

  /** x is standardised. */
  constructor(
    private readonly x: Rows,
    private readonly y: Float64Array,
    private readonly logistic: boolean,
  ) {
    const share = mean(y)
    this.intercept = logistic ? Math.log(share / (1 - share)) : share
    this.scores = new Float64Array(x.count).fill(this.intercept)
    this.columns = x.firstColumns(0)
    this.gradient = x.totals(this.residuals())
    this.tolerance = TOLERANCE * largestSize(this.gradient)
  }

  solve(lambda: number): Coefficients {
    // The strong rule of Tibshirani and others guesses who will enter, so one check of all columns usually does.
    this.admit(Math.max(lambda / 2, 2 * lambda - (this.lastLambda ?? lambda)))
    this.lastLambda = lambda
    do {
      let steps = 0
      while (!this.step(lambda) && ++steps < MAX_NEWTON_STEPS);
      this.converged &&= steps < MAX_NEWTON_STEPS
      this.gradient = this.x.totals(this.residuals())
    } while (this.admit(lambda))
    const slopes = new Float64Array(this.x.columns)
    this.working.forEach((j, i) => (slopes[j] = this.beta[i]))
    return { intercept: this.intercept, slopes }
  }

  /** Adds the columns that pull hardest past λ, and says whether there were any. */
  private admit(lambda: number): boolean {
    const { gradient, working } = this
    const entering: number[] = []
    for (const j of working) gradient[j] = 0
    for (let j = 0; j < gradient.length; j++) if (Math.abs(gradient[j]) > lambda) entering.push(j)
    if (entering.length === 0) return false
    entering.sort((a, b) => Math.abs(gradient[b]) - Math.abs(gradient[a]) || a - b)
    working.push(...entering.slice(0, 20 + working.length))
    this.columns = Rows.of(this.x.toMatrix(working))
    this.curvature = undefined
    this.beta = Float64Array.from(working, (_, i) => this.beta.at(i) ?? 0)
    return true
  }

  /** One proximal Newton step. Says whether it reached the optimum. */
  private step(lambda: number): boolean {
    const { columns, scores } = this
    const { count, means, scatter } = this.recentCurvature()
    const residuals = this.residuals()
    const total = sum(residuals)
    const pull = columns.totals(residuals, means)
    const target = this.beta.slice()
    const gram = { rows: target.length, columns: target.length, values: scatter }
    if (!new LassoDescent(gram, pull, target, this.tolerance).descend(lambda)) this.converged = false

    const change = target.map((value, j) => value - this.beta[j])
    const shift = total / count - dot(means, change)
    const movement = addConstant(columns.timesVector(change), shift)
    const move = (fraction: number): void => {
      this.intercept += fraction * shift
      addScaled(this.beta, fraction, change)
      addScaled(scores, fraction, movement)
    }
    const size = largestSize(movement)
    dampedStep(this.logistic ? size : 0, move, () => this.objective(lambda))
    this.drift += size
    // The weights are off by a share of about `drift`, and so is the step.
    return !this.logistic || size * this.drift < 1e-6
  }

  private recentCurvature(): Moments {
    const { columns, scores, logistic } = this
    if (this.curvature && (!logistic || this.drift < MAX_DRIFT)) return this.curvature
    const shares = new Float64Array(scores.length).fill(1 / scores.length)
    const weights = logistic ? newtonWeights(scores, shares) : shares
    this.drift = 0
    return (this.curvature = momentsOf(columns, weights))
  }

  private residuals(): Float64Array {
    const { y, scores, logistic } = this
    const residuals = logistic ? sigmoids(scores.slice()) : scores.slice()
    for (let i = 0; i < y.length; i++) residuals[i] = (y[i] - residuals[i]) / y.length
    return residuals
  }

  private objective(lambda: number): number {
    return mean(this.scores.map((score, i) => logisticLoss(score, this.y[i]))) + lambda * sum(this.beta.map(Math.abs))
  }
}
