import { Cholesky } from './cholesky'
import { addScaled, type Matrix } from './matrix'

const MAX_SWEEPS = 5000

/**
 * Minimises βᵀGβ / 2 − cᵀβ + λ‖β‖₁ from the β given, in place. `pull` is c − Gβ, and is kept in step. A sweep over
 * the coordinates finds which are not zero; a linear solve then gives their values, however correlated they are.
 */
export class LassoDescent {
  /** Of the coordinates that are not zero. Along a path it mostly just grows. */
  private factor = new Cholesky(0)
  private readonly factored = new Set<number>()

  constructor(
    private readonly gram: Matrix,
    private readonly pull: Float64Array,
    private readonly beta: Float64Array,
    private readonly tolerance: number,
  ) {}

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
      const size = Math.abs(target - beta[j]) * Math.sqrt(curvature)
      if (target === beta[j] || (target !== 0 && size < tolerance / 1000)) continue
      this.set(j, target)
      largest = Math.max(largest, size)
    }
    return largest
  }

  /** With the signs held, goes to the optimum, or as far as the first coefficient that reaches zero. */
  private jump(lambda: number): void {
    const { gram, pull, beta, factored } = this
    if (factored.size === 0 || [...factored].some((j) => beta[j] === 0)) {
      this.factor = new Cholesky(beta.length)
      factored.clear()
    }
    const entering: number[] = []
    for (let j = 0; j < beta.length; j++) if (beta[j] !== 0 && !factored.has(j)) entering.push(j)
    for (const j of entering) factored.add(j)
    this.factor.extend(gram.values, gram.rows, entering)

    const step = this.factor.solve(pull.map((value, j) => value - lambda * Math.sign(beta[j])))
    let [reach, stopper] = [1, -1]
    for (const j of this.factor.kept) {
      if (step[j] * beta[j] < 0 && -beta[j] / step[j] < reach) [reach, stopper] = [-beta[j] / step[j], j]
    }
    for (const j of this.factor.kept) this.set(j, j === stopper ? 0 : beta[j] + reach * step[j])
  }

  private set(j: number, value: number): void {
    const { pull, beta } = this
    const { rows, values } = this.gram
    const change = value - beta[j]
    beta[j] = value
    addScaled(pull, -change, values, j * rows)
  }
}
