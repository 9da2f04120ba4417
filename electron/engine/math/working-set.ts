import { scoresOf, type Coefficients } from './least-squares'
import type { Path } from './logistic-path'
import { addScaled, columnOf, dot, zeros, type Matrix } from './matrix'
import { Rows } from './rows'
import { sigmoids } from './sigmoid'

/**
 * The lasso on many columns, of which few matter. It solves for a working set of them, which grows until no column
 * outside it would enter. Its slopes are for `working`, as far as that had grown.
 */
export class WorkingSetLasso implements Path {
  converged = true
  readonly working: number[] = []
  private inner?: { x: Rows; path: Path }
  private fit: Coefficients
  private readonly watch: Watch
  private lastLambda?: number

  /** x is standardised. `pathOn` gives the solver for some of its columns, from a start. */
  constructor(
    private readonly x: Matrix,
    private readonly y: Float64Array,
    private readonly logistic: boolean,
    intercept: number,
    private readonly pathOn: (x: Rows, start: Coefficients) => Path,
  ) {
    this.fit = { intercept, slopes: new Float64Array() }
    this.watch = new Watch(x)
    this.watch.moveTo(this.residuals())
  }

  solve(lambda: number): Coefficients {
    // The strong rule of Tibshirani and others guesses who will enter, so one check of all columns usually does.
    this.admit(Math.max(lambda / 2, 2 * lambda - (this.lastLambda ?? lambda)))
    this.lastLambda = lambda
    while (this.inner) {
      this.fit = this.inner.path.solve(lambda)
      this.converged &&= this.inner.path.converged
      this.watch.moveTo(this.residuals())
      if (!this.admit(lambda)) break
    }
    return { intercept: this.fit.intercept, slopes: this.fit.slopes.slice() }
  }

  /** Adds the columns that pull hardest past λ, and says whether there were any. */
  private admit(lambda: number): boolean {
    const { working, x, fit } = this
    const entering = this.watch.release(lambda, 20 + working.length)
    if (entering.length === 0) return false
    working.push(...entering)
    const chosen = zeros(x.rows, working.length)
    working.forEach((j, i) => chosen.values.set(columnOf(x, j), i * x.rows))
    this.fit = { intercept: fit.intercept, slopes: new Float64Array(working.length) }
    this.fit.slopes.set(fit.slopes)
    const rows = Rows.of(chosen)
    this.inner = { x: rows, path: this.pathOn(rows, this.fit) }
    return true
  }

  private residuals(): Float64Array {
    const { inner, fit, y } = this
    const scores = inner ? scoresOf(inner.x, fit) : y.map(() => fit.intercept)
    const residuals = y.slice()
    addScaled(residuals, -1, this.logistic ? sigmoids(scores) : scores)
    return residuals
  }
}

/**
 * Watches how hard the columns outside the working set pull. A column's correlation with the residuals changes by no
 * more than their direction turns, so most columns need no new look at most λs.
 */
class Watch {
  /** Of length 1, and what turns a correlation with it into a pull. */
  private direction?: Float64Array
  private scale = 0
  private turned = 0
  /** Each column's correlation is at most this plus `turned`. */
  private readonly bounds: Float64Array

  constructor(private readonly x: Matrix) {
    this.bounds = new Float64Array(x.columns).fill(1)
  }

  moveTo(residuals: Float64Array): void {
    const length = Math.sqrt(dot(residuals, residuals))
    const [before, direction] = [this.direction, residuals.map((residual) => residual / length || 0)]
    if (before) {
      addScaled(before, -1, direction)
      this.turned += Math.sqrt(dot(before, before))
    }
    this.direction = direction
    this.scale = length / Math.sqrt(residuals.length)
  }

  /** Stops watching the `most` columns that pull hardest past λ, and returns them. */
  release(lambda: number, most: number): number[] {
    const { bounds, direction } = this
    const past = direction ? lookAgain(this.x, direction, bounds, this.turned, lambda / this.scale) : []
    const released = past.sort((a, b) => bounds[b] - bounds[a] || a - b).slice(0, most)
    for (const j of released) bounds[j] = -Infinity
    return released
  }
}

/** Renews the bounds that are past the limit, and lists the columns that really are. */
function lookAgain(x: Matrix, direction: Float64Array, bounds: Float64Array, turned: number, limit: number): number[] {
  const past: number[] = []
  const scale = 1 / Math.sqrt(x.rows)
  for (let j = 0; j < bounds.length; j++) {
    if (bounds[j] + turned <= limit) continue
    const correlation = Math.abs(dot(direction, x.values, j * x.rows)) * scale
    bounds[j] = correlation - turned
    if (correlation > limit) past.push(j)
  }
  return past
}
