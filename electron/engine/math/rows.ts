import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { gatherInts, indices } from './arrays'
import { BYTES, kernel, padded, RESERVED, scratch, StoredMatrix } from './kernel'
import { zeros, type Matrix } from './matrix'

export const MAX_CROSSED_COLUMNS = 5000

/** Not a power of two, or packed panels would compete for the same cache lines. */
const BLOCK_ROWS = 248
const [ROWS_AT, WEIGHTS_AT] = [0, RESERVED / 2]

/** One for each row, in order. All are 1 when absent. */
export type Weights = Float64Array | Uint8Array

export interface Sums {
  sums: Float64Array
  squares: Float64Array
}

/** Some rows of a matrix, which the SIMD kernel reads where they lie. The matrix must not change afterwards. */
export class Rows {
  private constructor(
    private readonly stored: StoredMatrix,
    private readonly rows: Int32Array,
    readonly columns: number,
  ) {}

  /** All rows of these matrices, side by side. */
  static of(...parts: Matrix[]): Rows {
    return new Rows(
      new StoredMatrix(parts),
      indices(parts[0].rows),
      parts.reduce((total, { columns }) => total + columns, 0),
    )
  }

  get count(): number {
    return this.rows.length
  }

  /** By position among these rows. */
  pick(positions: Int32Array): Rows {
    return new Rows(this.stored, gatherInts(this.rows, positions), this.columns)
  }

  firstColumns(columns: number): Rows {
    return new Rows(this.stored, this.rows, columns)
  }

  row(position: number): Float64Array {
    const at = this.stored.place() + this.rows[position] * this.stored.width
    return scratch(0).floats.slice(at, at + this.columns)
  }

  /** A copy, which may be changed. */
  toMatrix(columns: ArrayLike<number> = indices(this.columns)): Matrix {
    const { rows, stored } = this
    const out = zeros(rows.length, columns.length)
    for (let j = 0, to = 0; j < columns.length; j++) {
      let [part, column] = [0, columns[j]]
      while (column >= stored.parts[part].columns) column -= stored.parts[part++].columns
      const { values, rows: height } = stored.parts[part]
      for (let i = 0; i < rows.length; i++) out.values[to++] = values[column * height + rows[i]]
    }
    return out
  }

  /** Each column's Σ w (x − centre) and Σ w (x − centre)². With no centres, the first is Xᵀw. */
  sums(weights?: Weights, centres?: Float64Array): Sums {
    return this.sumBlocks(weights, centres)
  }

  /** The same, where `reweigh` turns a block of X × vector into the weights, in place. The rows are read only once. */
  sumsAfter(
    vector: Float64Array,
    centres: Float64Array,
    reweigh: (products: Float64Array, first: number) => void,
  ): Sums {
    return this.sumBlocks(undefined, centres, { vector, reweigh })
  }

  private sumBlocks(
    weights?: Weights,
    centres?: Float64Array,
    before?: { vector: Float64Array; reweigh(products: Float64Array, first: number): void },
  ): Sums {
    const side = padded(this.columns)
    const { floats, at } = this.prepare((before ? 4 : 3) * side, centres)
    const [sums, squares, vector] = [at + side, at + 2 * side, at + 3 * side]
    if (before) floats.set(before.vector, vector)
    this.forEachBlock(weights, BLOCK_ROWS, (count, first) => {
      if (before) kernel.dotRows(ROWS_AT, count, vector * BYTES, side / 4, WEIGHTS_AT * BYTES)
      before?.reweigh(floats.subarray(WEIGHTS_AT, WEIGHTS_AT + count), first)
      kernel.addSums(ROWS_AT, WEIGHTS_AT * BYTES, count, at * BYTES, side / 4, sums * BYTES, squares * BYTES)
    })
    return { sums: floats.slice(sums, sums + this.columns), squares: floats.slice(squares, squares + this.columns) }
  }

  /** Σ w (x − centres)(x − centres)ᵀ, as a full symmetric matrix. */
  crossProducts(weights?: Weights, centres?: Float64Array): Float64Array {
    const { columns } = this
    if (columns > MAX_CROSSED_COLUMNS) {
      throw new InputError(
        `This model would relate ${grouped(columns)} columns to each other, and the limit is ` +
          `${grouped(MAX_CROSSED_COLUMNS)}. Use fewer predictors, screen them, or choose the lasso.`,
      )
    }
    const side = padded(columns)
    const { floats, at } = this.prepare(side + side * side, centres, side * BLOCK_ROWS)
    const [product, packed] = [at + side, (at + side + side * side) * BYTES]
    this.forEachBlock(weights, BLOCK_ROWS, (count) => {
      kernel.packColumns(ROWS_AT, WEIGHTS_AT * BYTES, count, at * BYTES, side / 4, packed)
      kernel.multiply(packed, side / 4, packed, side / 4, count, product * BYTES, true)
    })
    const out = new Float64Array(columns * columns)
    for (let j = 0; j < columns; j++) {
      for (let i = j; i < columns; i++) out[j * columns + i] = out[i * columns + j] = floats[product + j * side + i]
    }
    return out
  }

  /** X × vector. */
  timesVector(vector: Float64Array | Uint8Array, out: Float64Array = new Float64Array(this.count)): Float64Array {
    const side = padded(this.columns)
    const { floats, at } = this.prepare(side, vector, BLOCK_ROWS)
    this.forEachBlock(undefined, BLOCK_ROWS, (count, first) => {
      kernel.dotRows(ROWS_AT, count, at * BYTES, side / 4, (at + side) * BYTES)
      out.set(floats.subarray(at + side, at + side + count), first)
    })
    return out
  }

  /** X × B. */
  times(b: Matrix): Matrix {
    const out = zeros(this.count, b.columns)
    if (b.columns === 1) this.timesVector(b.values, out.values)
    else
      this.scanProduct(b, (column, first, values, from, count) =>
        out.values.set(values.subarray(from, from + count), column * out.rows + first),
      )
    return out
  }

  /** Shows X × B piece by piece: `count` rows of one column, from row `first` on. `visit` must not use the kernel. */
  scanProduct(
    b: Matrix,
    visit: (column: number, first: number, values: Float64Array, from: number, count: number) => void,
  ): void {
    const depth = this.columns
    const breadth = padded(b.columns)
    const blockRows = Math.min(BLOCK_ROWS, padded(Math.ceil(50_000 / (depth + 1))))
    const { floats, at } = this.prepare(depth * breadth, undefined, blockRows * (depth + breadth))
    for (let j = 0; j < b.columns; j++) {
      for (let k = 0, to = at + (j & ~3) * depth + (j & 3); k < depth; k++, to += 4)
        floats[to] = b.values[j * depth + k]
    }
    const packed = at + depth * breadth
    const product = packed + depth * blockRows
    this.forEachBlock(undefined, blockRows, (count, first) => {
      const height = padded(count)
      kernel.packRows(ROWS_AT, count, depth, packed * BYTES)
      kernel.multiply(packed * BYTES, height / 4, at * BYTES, breadth / 4, depth, product * BYTES, false)
      for (let j = 0; j < b.columns; j++) visit(j, first, floats, product + j * height, count)
    })
  }

  /** Scratch memory: `cleared` zeros that start with `vector`, and then `spare` more numbers. */
  private prepare(
    cleared: number,
    vector?: Float64Array | Uint8Array,
    spare = 0,
  ): { floats: Float64Array; at: number } {
    this.stored.place()
    const memory = scratch(cleared + spare)
    memory.floats.fill(0, memory.at + Math.min(vector?.length ?? 0, this.columns), memory.at + cleared)
    if (vector) memory.floats.set(vector.subarray(0, this.columns), memory.at)
    return memory
  }

  private forEachBlock(weights: Weights | undefined, size: number, work: (count: number, first: number) => void): void {
    const { rows, stored } = this
    const matrix = stored.place() * BYTES
    const { floats, ints } = scratch(0)
    for (let first = 0; first < rows.length; first += size) {
      const last = Math.min(rows.length, first + size)
      ints.set(rows.subarray(first, last), ROWS_AT)
      if (weights) floats.set(weights.subarray(first, last), WEIGHTS_AT)
      else floats.fill(1, WEIGHTS_AT, WEIGHTS_AT + last - first)
      work(kernel.locate(matrix, stored.width * BYTES, ROWS_AT, WEIGHTS_AT * BYTES, last - first), first)
    }
  }
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  return Rows.of(a).times(b)
}
