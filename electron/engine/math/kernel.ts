import bytes from './kernel.as.ts?assemble'
import type { Matrix } from './matrix'

/** kernel.as.ts describes these. */
interface Kernel {
  memory: WebAssembly.Memory
  locate(matrix: number, rowBytes: number, rows: number, weights: number, count: number): number
  addSums(
    rows: number,
    weights: number,
    count: number,
    centres: number,
    panels: number,
    sums: number,
    squares: number,
  ): void
  dotRows(rows: number, count: number, vector: number, panels: number, out: number): void
  packColumns(rows: number, weights: number, count: number, centres: number, panels: number, out: number): void
  packRows(rows: number, count: number, columns: number, out: number): void
  multiply(a: number, aPanels: number, b: number, bPanels: number, depth: number, c: number, crossing: boolean): void
}

export const kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel

export const BYTES = Float64Array.BYTES_PER_ELEMENT
/** The most numbers that stored matrices may take, which leaves a quarter of the kernel's 4 GB for scratch work. */
export const MAX_STORED = 400_000_000
/** The start of memory holds one block's row numbers and weights. */
export const RESERVED = 1024
const PAGE = 65_536 / BYTES

let views = { floats: new Float64Array(0), ints: new Int32Array(0) }
let [top, budget, generation] = [RESERVED, 250_000, 0]

/** The kernel's memory with room for `length` numbers from `at` on, past the stored matrices. Valid until the next call. */
export function scratch(length: number): { floats: Float64Array; ints: Int32Array; at: number } {
  if (top + length > views.floats.length) {
    kernel.memory.grow(Math.ceil((1.25 * length + top - views.floats.length) / PAGE))
    views = { floats: new Float64Array(kernel.memory.buffer), ints: new Int32Array(kernel.memory.buffer) }
  }
  return { floats: views.floats, ints: views.ints, at: top }
}

/** Lets new matrices reuse the memory of all stored ones. */
export function emptyStore(): void {
  top = RESERVED
  generation++
}

export function padded(columns: number): number {
  return (columns + 3) & ~3
}

/**
 * Matrices side by side, copied into the kernel's memory on first use. When that fills up it is emptied, and each is
 * copied again when next used, so the originals must not change.
 */
export class StoredMatrix {
  readonly width: number
  private at = 0
  private generation = -1

  constructor(readonly parts: readonly Matrix[]) {
    this.width = padded(parts.reduce((columns, part) => columns + part.columns, 0))
  }

  /** Where it starts, in numbers. */
  place(): number {
    if (this.generation === generation) return this.at
    const { parts, width } = this
    const [{ rows }] = parts
    const size = rows * width
    budget = Math.max(budget, Math.min(4 * size, MAX_STORED))
    if (top + size > budget) emptyStore()
    const { floats, at } = scratch(size)
    // In bands of rows, so that the places written to stay in the cache.
    for (let first = 0; first < rows; first += 128) {
      let to = at + first * width
      floats.fill(0, to, at + Math.min(rows, first + 128) * width)
      for (const part of parts) to = copyBand(part, first, Math.min(rows, first + 128), floats, to, width)
    }
    top += size
    this.generation = generation
    return (this.at = at)
  }
}

function copyBand(
  { rows, columns, values }: Matrix,
  first: number,
  last: number,
  out: Float64Array,
  at: number,
  width: number,
): number {
  for (let j = 0; j < columns; j++, at++) {
    for (let from = j * rows + first, end = j * rows + last, to = at; from < end; from++, to += width)
      out[to] = values[from]
  }
  return at
}
