import { Cholesky } from './cholesky'
import { addScaled, columnOf, type Matrix } from './matrix'

const MAX_SWEEPS = 20_000
const SWEEPS_BETWEEN_JUMPS = 30

/**
 * Minimises βᵀGβ / 2 − cᵀβ + λ‖β‖₁ from the β given, in place. `pull` is c − Gβ, and is kept in step. Stops when no
 * coordinate moves the fit by more than `tolerance`, and says whether that happened.
 */
export function descend(
  gram: Matrix,
  pull: Float64Array,
  beta: Float64Array,
  lambda: number,
  tolerance: number,
): boolean {
  const { rows: size, values } = gram
  for (let sweep = 1; sweep <= MAX_SWEEPS; sweep++) {
    let largest = 0
    for (let j = 0, start = 0; j < size; j++, start += size) {
      const curvature = values[start + j]
      const free = pull[j] + curvature * beta[j]
      const excess = Math.abs(free) - lambda
      const change = (excess > 0 && curvature > 0 ? (Math.sign(free) * excess) / curvature : 0) - beta[j]
      if (change === 0) continue
      beta[j] += change
      for (let i = 0; i < size; i++) pull[i] -= change * values[start + i]
      largest = Math.max(largest, curvature * change * change)
    }
    if (largest <= tolerance * tolerance) return true
    if (sweep % SWEEPS_BETWEEN_JUMPS === 0) jump(gram, pull, beta, lambda)
  }
  return false
}

/**
 * Correlated columns make the sweeps crawl. With the signs held, the optimum solves a linear system: go there, or as
 * far as the first coefficient that reaches zero.
 */
function jump(gram: Matrix, pull: Float64Array, beta: Float64Array, lambda: number): void {
  const active = [...beta.keys()].filter((j) => beta[j] !== 0)
  const step = Cholesky.of(gram.values, gram.rows, active).solve(
    pull.map((value, j) => value - lambda * Math.sign(beta[j])),
  )
  const reach = active.reduce((most, j) => (step[j] * beta[j] < 0 ? Math.min(most, -beta[j] / step[j]) : most), 1)
  for (const j of active) {
    beta[j] += reach * step[j]
    addScaled(pull, -reach * step[j], columnOf(gram, j))
  }
}
