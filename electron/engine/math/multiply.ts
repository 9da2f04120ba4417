import { addProduct, BYTES, panelsFor, scratch } from './kernel'
import { addTimesVector, columnOf, zeros, type Matrix } from './matrix'

/** Numbers in one packed block of the left matrix or of the product: small enough to stay in the cache. */
const BLOCK = 32_768

/** A × B. `out` may be a larger buffer to reuse. */
export function multiply(a: Matrix, b: Matrix, out?: Float64Array): Matrix {
  const { rows, columns: depth } = a
  const product = out ? { rows, columns: b.columns, values: out } : zeros(rows, b.columns)
  if (b.columns === 1) {
    addTimesVector(a, b.values, columnOf(product, 0).fill(0))
    return product
  }
  const bPanels = panelsFor(b.columns)
  const blockRows = 4 * Math.max(1, Math.floor(BLOCK / 4 / Math.max(depth, bPanels * 4)))
  const aAt = bPanels * 4 * depth
  const productAt = aAt + blockRows * depth
  const memory = scratch(productAt + blockRows * bPanels * 4)
  pack(b.values, 0, b.columns, depth, 1, depth, memory, 0)
  for (let first = 0; first < rows; first += blockRows) {
    const count = Math.min(blockRows, rows - first)
    const height = panelsFor(count) * 4
    pack(a.values, first, count, 1, rows, depth, memory, aAt)
    memory.fill(0, productAt, productAt + height * bPanels * 4)
    addProduct(aAt * BYTES, height / 4, 0, bPanels, depth, productAt * BYTES, false)
    for (let j = 0, at = productAt; j < b.columns; j++, at += height) {
      product.values.set(memory.subarray(at, at + count), j * rows + first)
    }
  }
  return product
}

/** Packs `lanes` rows or columns, which lie `laneStep` apart, in panels of four. A short panel repeats its last. */
function pack(
  values: Float64Array,
  start: number,
  lanes: number,
  laneStep: number,
  depthStep: number,
  depth: number,
  memory: Float64Array,
  at: number,
): void {
  for (let lane = 0; lane < lanes; lane += 4) {
    const spare = lanes - 1 - lane
    const second = Math.min(1, spare) * laneStep
    const third = Math.min(2, spare) * laneStep
    const fourth = Math.min(3, spare) * laneStep
    for (let k = 0, from = start + lane * laneStep; k < depth; k++, from += depthStep, at += 4) {
      memory[at] = values[from]
      memory[at + 1] = values[from + second]
      memory[at + 2] = values[from + third]
      memory[at + 3] = values[from + fourth]
    }
  }
}
