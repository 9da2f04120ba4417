import { columnsOf, dot, zeros } from './matrix'
import type { Rows } from './rows'

/** A column counts as collinear when earlier ones leave less than this share of its sum of squares unexplained. */
export const COLLINEAR = 1e-10

/** L with LLᵀ = the cross-products of the kept columns. It grows a column at a time, so each prefix is a factor too. */
export class Cholesky {
  readonly kept: number[] = []
  /** Row i, which belongs to `kept[i]`, starts at i(i + 1) / 2. */
  private readonly lower: Float64Array

  constructor(private readonly capacity: number) {
    this.lower = new Float64Array((capacity * (capacity + 1)) / 2)
  }

  /** Factors these columns of a symmetric matrix with `size` rows, passing over those that are collinear. */
  static of(
    matrix: Float64Array,
    size: number,
    columns: readonly number[],
    tolerance = COLLINEAR,
    mostKept = columns.length,
  ): Cholesky {
    return new Cholesky(Math.min(mostKept, columns.length)).extend(matrix, size, columns, tolerance)
  }

  extend(matrix: Float64Array, size: number, columns: readonly number[], tolerance = COLLINEAR): this {
    const row = new Float64Array(this.capacity)
    for (const column of columns) {
      const rank = this.kept.length
      if (rank === this.capacity) break
      for (let i = 0; i < rank; i++) row[i] = matrix[column * size + this.kept[i]]
      this.forward(row)
      const total = matrix[column * size + column]
      let unexplained = total
      for (let i = 0; i < rank; i++) unexplained -= row[i] * row[i]
      if (unexplained > tolerance * total) this.append(column, row, Math.sqrt(unexplained))
    }
    return this
  }

  append(column: number, row: Float64Array, pivot: number): void {
    const rank = this.kept.push(column) - 1
    const start = (rank * (rank + 1)) / 2
    for (let i = 0; i < rank; i++) this.lower[start + i] = row[i]
    this.lower[start + rank] = pivot
  }

  /** Leaves the factor of the first `rank` kept columns. */
  dropFrom(rank: number): void {
    if (rank >= 0) this.kept.length = rank
  }

  /** The entries of a vector over all columns that belong to the kept ones. */
  pick(vector: Float64Array, offset = 0): Float64Array {
    const picked = new Float64Array(this.kept.length)
    for (let i = 0; i < picked.length; i++) picked[i] = vector[offset + this.kept[i]]
    return picked
  }

  /** Replaces b with L⁻¹b. Entries before `from` must be zero. */
  forward(b: Float64Array, from = 0): Float64Array {
    const { lower } = this
    for (let i = from, rank = this.kept.length; i < rank; i++) {
      const start = (i * (i + 1)) >> 1
      // Two sums, so that neither waits for the other.
      let even = b[i]
      let odd = 0
      let k = from
      for (; k + 1 < i; k += 2) {
        even -= lower[start + k] * b[k]
        odd -= lower[start + k + 1] * b[k + 1]
      }
      b[i] = (k < i ? even + odd - lower[start + k] * b[k] : even + odd) / lower[start + i]
    }
    return b
  }

  /** Replaces b with L⁻ᵀb, for the prefix of the factor that is as long as b. */
  backward(b: Float64Array): Float64Array {
    const { lower } = this
    for (let i = b.length - 1; i >= 0; i--) {
      const start = (i * (i + 1)) >> 1
      const solved = (b[i] /= lower[start + i])
      for (let k = 0; k < i; k++) b[k] -= lower[start + k] * solved
    }
    return b
  }

  /** Solves LLᵀx = b, where both run over all columns; x is 0 for those not kept. */
  solve(b: Float64Array): Float64Array {
    const x = new Float64Array(b.length)
    const solved = this.backward(this.forward(this.pick(b)))
    for (let i = 0; i < solved.length; i++) x[this.kept[i]] = solved[i]
    return x
  }

  /** The diagonal of (LLᵀ)⁻¹, in the order of `kept`. */
  inverseDiagonal(): Float64Array {
    const unit = new Float64Array(this.kept.length)
    const diagonal = new Float64Array(unit.length)
    for (let i = 0; i < unit.length; i++) {
      for (let k = i; k < unit.length; k++) unit[k] = Number(k === i)
      this.forward(unit, i)
      for (let k = i; k < unit.length; k++) diagonal[i] += unit[k] * unit[k]
    }
    return diagonal
  }

  /** Each row's (x − means)ᵀ (LLᵀ)⁻¹ (x − means), for the prefixes of the factor that have these ranks. */
  squaredDistances(x: Rows, means: Float64Array, ranks = [this.kept.length]): Float64Array[] {
    const whitener = zeros(x.columns, Math.max(...ranks))
    const offsets = columnsOf(whitener).map((target, j) => {
      this.backward(new Float64Array(j + 1).fill(1, j)).forEach((value, i) => (target[this.kept[i]] = value))
      return dot(target, means)
    })
    const distances = ranks.map(() => new Float64Array(x.count))
    x.scanProduct(whitener, ({ first, count, height, values, at }) => {
      // The squares add up in place of the first column.
      const running = values.subarray(at, at + count)
      for (let column = 0; column < offsets.length; column++) {
        addSquares(running, Number(column > 0), values, at + column * height, offsets[column])
        for (let r = 0; r < ranks.length; r++) if (ranks[r] === column + 1) distances[r].set(running, first)
      }
    })
    return distances
  }

  logDeterminant(): number {
    return this.kept.reduce((total, _, i) => total + 2 * Math.log(this.lower[(i * (i + 3)) / 2]), 0)
  }
}

/** totals = keep × totals + (values − offset)². */
function addSquares(totals: Float64Array, keep: number, values: Float64Array, from: number, offset: number): void {
  for (let i = 0; i < totals.length; i++)
    totals[i] = keep * totals[i] + (values[from + i] - offset) * (values[from + i] - offset)
}
