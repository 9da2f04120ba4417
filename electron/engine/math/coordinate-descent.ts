import { Cholesky } from './cholesky'
import { addScaled, type Matrix } from './matrix'
import { Rows } from './rows'

const MAX_SWEEPS = 5000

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
    for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
      this.jump(lambda)
      if (this.sweep(lambda) <= this.tolerance) return true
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
    const change = moveUntilZero(beta, this.factor.solve(step))
    addScaled(pull, -1, this.gramRows.totals(change))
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
