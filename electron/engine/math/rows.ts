import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { gatherInts, indices } from './arrays'
import {
  BYTES,
  kernel,
  padded,
  RESPONSES_AT,
  ROWS_AT,
  scratch,
  VALUES_AT,
  WEIGHTS_AT,
  type Memory,
} from './kernel/kernel'
import { mirrored, packPanels } from './kernel/layout'
import { StoredMatrix } from './kernel/stored-matrix'
import { zeros, type Matrix } from './matrix'

export const MAX_CROSSED_COLUMNS = 5000

/** Not a power of two, or packed panels would compete for the same cache lines. */
const BLOCK_ROWS = 248

/** One for each row, in order. All are 1 when absent. */
export type Weights = Float64Array | Uint8Array

export interface Sums {
  sums: Float64Array
  squares: Float64Array
}

/** Rows `first` to `first + count` of a product, column after column, each `height` long, from `values[at]` on. */
export interface ProductBlock {
  first: number
  count: number
  height: number
  values: Float64Array
  at: number
}

/** Some rows of a matrix, which the SIMD kernel reads where they lie. The matrix must not change afterwards. */
export class Rows {
  private constructor(
    private readonly stored: StoredMatrix,
    /** Absent for all rows in order. */
    private readonly picked: Int32Array | undefined,
    readonly columns: number,
  ) {}

  /** All rows of these matrices, side by side. */
  static of(...parts: Matrix[]): Rows {
    const columns = parts.reduce((total, part) => total + part.columns, 0)
    return new Rows(new StoredMatrix(parts), undefined, columns)
  }

  get count(): number {
    return this.picked?.length ?? this.stored.parts[0].rows
  }

  private get rows(): Int32Array {
    return this.picked ?? this.stored.everyRow()
  }

  /** By position among these rows. */
  pick(positions: Int32Array): Rows {
    return new Rows(this.stored, this.picked ? gatherInts(this.picked, positions) : positions, this.columns)
  }

  firstColumns(columns: number): Rows {
    return new Rows(this.stored, this.picked, columns)
  }

  row(position: number): Float64Array {
    return this.pick(Int32Array.of(position)).totals()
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

  /** Each column's Σ w (x − centre). With no centres, that is Xᵀw. */
  totals(weights?: Weights, centres?: Float64Array): Float64Array {
    const side = padded(this.columns)
    const memory = this.begin(2 * side, centres)
    const totals = memory.at + side
    this.forEachBlock(weights, (count) => kernel.addSums(count, memory.at * BYTES, side / 4, totals * BYTES, 0))
    return memory.floats.slice(totals, totals + this.columns)
  }

  /** Each column's Σ w (x − centre) and Σ w (x − centre)², added to `start` if there is one. */
  sums(weights?: Weights, centres?: Float64Array, start?: Sums, out?: Sums): Sums {
    const { columns } = this
    const side = padded(columns)
    const memory = this.begin(3 * side, centres)
    const [sums, squares] = [memory.at + side, memory.at + 2 * side]
    if (start) {
      memory.floats.set(start.sums, sums)
      memory.floats.set(start.squares, squares)
    }
    this.forEachBlock(weights, (count) =>
      kernel.addSums(count, memory.at * BYTES, side / 4, sums * BYTES, squares * BYTES),
    )
    out ??= { sums: new Float64Array(columns), squares: new Float64Array(columns) }
    out.sums.set(memory.floats.subarray(sums, sums + columns))
    out.squares.set(memory.floats.subarray(squares, squares + columns))
    return out
  }

  /** A logistic model's Σ w (y − p) and Σ w (y − p)(x − centres), with the rows read only once. */
  logisticScore(
    { intercept, slopes }: { intercept: number; slopes: Float64Array },
    y: Float64Array,
    weights: Weights | undefined,
    centres: Float64Array,
  ): { total: number; sums: Float64Array } {
    const side = padded(this.columns)
    const memory = this.begin(3 * side, centres)
    const [vector, sums] = [memory.at + side, memory.at + 2 * side]
    memory.floats.set(slopes, vector)
    let total = 0
    const add = (count: number): void => {
      total += kernel.addScore(count, vector * BYTES, intercept, memory.at * BYTES, side / 4, sums * BYTES)
    }
    this.forEachBlock(weights, add, BLOCK_ROWS, y)
    return { total, sums: memory.floats.slice(sums, sums + this.columns) }
  }

  /** Σ w, Σ w (x − centres), and Σ w (x − centres)(x − centres)ᵀ as a full symmetric matrix. */
  crossProducts(
    weights?: Weights,
    centres?: Float64Array,
  ): { weight: number; sums: Float64Array; products: Float64Array } {
    const { columns } = this
    if (columns > MAX_CROSSED_COLUMNS) {
      throw new InputError(
        `This model would relate ${grouped(columns)} columns to each other, and the limit is ` +
          `${grouped(MAX_CROSSED_COLUMNS)}. Use fewer predictors, screen them, or choose the lasso.`,
      )
    }
    const side = padded(columns)
    const memory = this.begin(2 * side + side * side, centres, side * BLOCK_ROWS)
    const { floats, at } = memory
    const [sums, product, packed] = [at + side, at + 2 * side, (at + 2 * side + side * side) * BYTES]
    let weight = 0
    this.forEachBlock(weights, (count) => {
      weight += kernel.packColumns(count, at * BYTES, side / 4, sums * BYTES, packed)
      kernel.multiply(packed, side / 4, packed, side / 4, count, product * BYTES, true)
    })
    return { weight, sums: floats.slice(sums, sums + columns), products: mirrored(floats, product, columns) }
  }

  /** X × vector. */
  timesVector(vector: Float64Array, out: Float64Array = new Float64Array(this.count)): Float64Array {
    const side = padded(this.columns)
    const memory = this.begin(side, vector)
    this.forEachBlock(undefined, (count, first) => {
      kernel.dotRows(count, memory.at * BYTES, side / 4)
      out.set(memory.floats.subarray(VALUES_AT, VALUES_AT + count), first)
    })
    return out
  }

  /** X × B. */
  times(b: Matrix): Matrix {
    const out = zeros(this.count, b.columns)
    if (b.columns === 1) this.timesVector(b.values, out.values)
    else
      this.scanProduct(b, ({ first, count, height, values, at }) => {
        for (let j = 0; j < b.columns; j++, at += height)
          out.values.set(values.subarray(at, at + count), j * out.rows + first)
      })
    return out
  }

  /** Shows X × B a block of rows at a time. `visit` must not use the kernel's memory. */
  scanProduct(b: Matrix, visit: (block: ProductBlock) => void): void {
    const depth = this.columns
    const breadth = padded(b.columns)
    const blockRows = Math.min(BLOCK_ROWS, padded(Math.ceil(50_000 / (depth + 1))))
    const memory = this.begin(depth * breadth, undefined, blockRows * (depth + breadth))
    packPanels(b, memory.floats, memory.at)
    const packed = memory.at + depth * breadth
    const product = packed + depth * blockRows
    const multiplyBlock = (count: number, first: number): void => {
      kernel.packRows(count, depth, packed * BYTES)
      kernel.multiply(packed * BYTES, padded(count) / 4, memory.at * BYTES, breadth / 4, depth, product * BYTES, false)
      visit({ first, count, height: padded(count), values: memory.floats, at: product })
    }
    this.forEachBlock(undefined, multiplyBlock, blockRows)
  }

  /** Scratch memory: `cleared` zeros that start with `vector`, and then `spare` more numbers. */
  private begin(cleared: number, vector?: Float64Array, spare = 0): Readonly<Memory> {
    const { columns } = this
    this.stored.place()
    const memory = scratch(cleared + spare)
    memory.floats.fill(0, memory.at + Math.min(vector?.length ?? 0, columns), memory.at + cleared)
    if (vector) memory.floats.set(vector.length > columns ? vector.subarray(0, columns) : vector, memory.at)
    return memory
  }

  private forEachBlock(
    weights: Weights | undefined,
    work: (count: number, first: number) => void,
    size = BLOCK_ROWS,
    responses?: Float64Array,
  ): void {
    const { rows, stored } = this
    const matrix = stored.place() * BYTES
    const { floats, ints } = scratch(0)
    for (let first = 0; first < rows.length; first += size) {
      const count = Math.min(size, rows.length - first)
      ints.set(rows.subarray(first, first + size), ROWS_AT)
      if (weights) floats.set(weights.subarray(first, first + size), WEIGHTS_AT)
      else floats.fill(1, WEIGHTS_AT, WEIGHTS_AT + count)
      if (responses) floats.set(responses.subarray(first, first + size), RESPONSES_AT)
      work(kernel.locate(matrix, stored.width * BYTES, count), first)
    }
  }
}

/** Roughly how many nanoseconds `crossProducts` takes for a row. */
export function crossingCost(columns: number): number {
  return 3 + columns * (0.4 + columns / 30)
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  return Rows.of(a).times(b)
}
