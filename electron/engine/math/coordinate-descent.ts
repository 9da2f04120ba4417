import { Cholesky } from './cholesky'
import { addScaled, columnOf, dot, rescale, type Matrix } from './matrix'
import { Rows } from './rows'

const MAX_SWEEPS = 5000
/** Past this many, the sweeps are crawling along columns that are collinear. */
const QUICK_SWEEPS = 20
/** Below this share of a column's own curvature, that along a direction is rounding. */
const FLAT = 1e-13

/**
 * Minimises βᵀGβ / 2 − cᵀβ + λ‖β‖₁ from the β given, in place. `pull` is c − Gβ, and is kept in step. A sweep over
 * the coordinates finds which are not zero; a linear solve then gives their values, however correlated they are.
 */
export class LassoDescent {
  /** Of the coordinates that are not zero. Along a path it mostly just grows. */
  private readonly factor: Cholesky
  private readonly factored: Uint8Array
  private readonly gramRows: Rows

  constructor(
    private readonly gram: Matrix,
    private readonly pull: Float64Array,
    private readonly beta: Float64Array,
    private readonly tolerance: number,
  ) {
    this.factor = new Cholesky(beta.length)
    this.factored = new Uint8Array(beta.length)
    this.gramRows = Rows.of(gram)
  }

  /** Says whether it converged: no coordinate moves the fit by more than the tolerance. */
  descend(lambda: number): boolean {
    // Where many fits are equally close, a small λ alone chooses between them, unless it is too small to tell.
    const chooses = lambda > this.tolerance
    const tolerance = chooses ? Math.min(this.tolerance, this.tolerance / 1000 + 1e-4 * lambda) : this.tolerance
    for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
      if (chooses && sweeps >= QUICK_SWEEPS) this.settle(lambda)
      else this.jump(lambda)
      if (this.sweep(lambda) <= tolerance) return true
    }
    return false
  }

  private sweep(lambda: number): number {
    const { gram, pull, beta, tolerance } = this
    let largest = 0
    for (let j = 0; j < beta.length; j++) {
      const curvature = gram.values[j * (gram.rows + 1)]
      const free = pull[j] + curvature * beta[j]
      const excess = Math.abs(free) - lambda
      const target = excess > 0 && curvature > 0 ? (Math.sign(free) * excess) / curvature : 0
      if (target === beta[j]) continue
      const size = Math.abs(target - beta[j]) * Math.sqrt(curvature)
      if (target !== 0 && size < tolerance / 1000) continue
      this.set(j, target)
      largest = Math.max(largest, size)
    }
    return largest
  }

  /** With the signs held, goes to the optimum, or as far as the first coefficient that reaches zero. */
  private jump(lambda: number): void {
    const { gram, pull, beta, factored } = this
    let hasLeaver = false
    for (let j = 0; j < beta.length; j++) hasLeaver ||= factored[j] === 1 && beta[j] === 0
    if (hasLeaver) {
      this.factor.dropFrom(this.factor.kept.findIndex((j) => beta[j] === 0))
      factored.fill(0)
      for (const j of this.factor.kept) factored[j] = 1
    }
    const entering: number[] = []
    for (let j = 0; j < beta.length; j++) if (beta[j] !== 0 && !factored[j]) entering.push(j)
    for (const j of entering) factored[j] = 1
    this.factor.extend(gram.values, gram.rows, entering)

    const { kept } = this.factor
    const step = new Float64Array(beta.length)
    for (let i = 0; i < kept.length; i++) step[kept[i]] = pull[kept[i]] - lambda * Math.sign(beta[kept[i]])
    this.move(this.factor.solve(step))
  }

  /** Jumps and trades until no more coefficients reach zero. */
  private settle(lambda: number): void {
    const countActive = (): number => this.beta.reduce((count, value) => count + Number(value !== 0), 0)
    for (let before = Infinity; countActive() < before;) {
      before = countActive()
      this.jump(lambda)
      for (let j = 0; j < this.beta.length && countActive() === before; j++)
        if (this.beta[j] !== 0 && !this.factor.kept.includes(j)) this.trade(j, lambda)
    }
  }

  /** Moves weight between a collinear column and those that explain it, which leaves the fit and lowers the penalty. */
  private trade(j: number, lambda: number): void {
    const { gram, pull, beta } = this
    const direction = this.factor.solve(columnOf(gram, j))
    direction[j] = -1
    const downhill = dot(
      direction,
      pull.map((value, i) => value - lambda * Math.sign(beta[i])),
    )
    if (Math.abs(downhill) < this.tolerance / 1000) return
    const curvature = Math.max(dot(direction, this.gramRows.totals(direction)), FLAT * columnOf(gram, j)[j])
    this.move(rescale(direction, 0, downhill / curvature))
  }

  private move(step: Float64Array): void {
    addScaled(this.pull, -1, this.gramRows.totals(moveUntilZero(this.beta, step)))
  }

  private set(j: number, value: number): void {
    const { pull, beta } = this
    const { rows, values } = this.gram
    const change = value - beta[j]
    beta[j] = value
    addScaled(pull, -change, values, j * rows)
  }
}

/** Adds the step to β, or as much of it as changes no sign. Returns the change, in place of the step. */
function moveUntilZero(beta: Float64Array, step: Float64Array): Float64Array {
  let reach = 1
  for (let j = 0; j < beta.length; j++) if (step[j] * beta[j] < 0) reach = Math.min(reach, -beta[j] / step[j])
  for (let j = 0; j < beta.length; j++) {
    step[j] = -beta[j] / step[j] === reach ? -beta[j] : reach * step[j]
    beta[j] += step[j]
  }
  return step
}
