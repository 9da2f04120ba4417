import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { addProduct, BYTES, panelsFor, scratch } from './kernel'
import type { Matrix } from './matrix'

export const MAX_CROSSED_COLUMNS = 5000
const BLOCK_ROWS = 256

const blockRows = new Int32Array(BLOCK_ROWS)
const blockRoots = new Float64Array(BLOCK_ROWS)

/** Σ wᵢ (xᵢ − centres)(xᵢ − centres)ᵀ over the rows of x, as a full symmetric matrix. Weights are 1 when absent. */
export function crossProducts(x: Matrix, centres: Float64Array, weights?: ArrayLike<number>): Float64Array {
  const { rows, columns } = x
  if (columns > MAX_CROSSED_COLUMNS) {
    throw new InputError(
      `This model would relate ${grouped(columns)} columns to each other, and the limit is ` +
        `${grouped(MAX_CROSSED_COLUMNS)}. Use fewer predictors, screen them, or choose the lasso.`,
    )
  }
  const panels = panelsFor(columns)
  const side = panels * 4
  const packedAt = side * side
  const memory = scratch(packedAt + side * BLOCK_ROWS).fill(0, 0, packedAt)
  for (let row = 0; row < rows;) {
    let depth = 0
    for (; row < rows && depth < BLOCK_ROWS; row++) {
      const weight = weights ? weights[row] : 1
      blockRows[depth] = row
      blockRoots[depth] = Math.sqrt(weight)
      // No branch: which rows a resample lacks cannot be predicted.
      depth += Number(weight > 0)
    }
    for (let first = 0; first < columns; first += 4) pack(x, centres, first, depth, memory, packedAt + first * depth)
    addProduct(packedAt * BYTES, panels, packedAt * BYTES, panels, depth, 0, true)
  }
  const out = new Float64Array(columns * columns)
  for (let j = 0; j < columns; j++) {
    for (let i = j; i < columns; i++) out[j * columns + i] = out[i * columns + j] = memory[j * side + i]
  }
  return out
}

/** A last panel that is short repeats the last column, whose extra products are never read. */
function pack(x: Matrix, centres: Float64Array, first: number, depth: number, memory: Float64Array, at: number): void {
  const { rows, columns, values } = x
  const second = Math.min(first + 1, columns - 1)
  const third = Math.min(first + 2, columns - 1)
  const fourth = Math.min(first + 3, columns - 1)
  const [start0, start1, start2, start3] = [first * rows, second * rows, third * rows, fourth * rows]
  const [centre0, centre1, centre2, centre3] = [centres[first], centres[second], centres[third], centres[fourth]]
  for (let i = 0; i < depth; i++, at += 4) {
    const row = blockRows[i]
    const root = blockRoots[i]
    memory[at] = (values[start0 + row] - centre0) * root
    memory[at + 1] = (values[start1 + row] - centre1) * root
    memory[at + 2] = (values[start2 + row] - centre2) * root
    memory[at + 3] = (values[start3 + row] - centre3) * root
  }
}
