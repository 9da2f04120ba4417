import bytes from './kernel.as.ts?assemble'

type Place = 'ROWS' | 'WEIGHTS' | 'RESPONSES' | 'VALUES' | 'FREE'

/** The files that kernel.as.ts names describe these. */
interface Kernel extends Record<Place, WebAssembly.Global> {
  memory: WebAssembly.Memory
  locate(matrix: number, rowBytes: number, count: number): number
  addSums(count: number, centres: number, panels: number, sums: number, squares: number): void
  dotRows(count: number, vector: number, panels: number): void
  dotCounts(first: number, second: number, counts: number, panels: number): void
  sumRuns(totals: number, rows: number, panels: number, runs: number, count: number, out: number): void
  packColumns(count: number, centres: number, panels: number, sums: number, out: number): number
  packRows(count: number, columns: number, out: number): void
  multiply(a: number, aPanels: number, b: number, bPanels: number, depth: number, c: number, crossing: boolean): void
  findWithin(c: number, panels: number, columns: number, limits: number, out: number): number
  sigmoids(values: number, count: number, shift: number): void
  addScore(count: number, slopes: number, intercept: number, centres: number, panels: number, sums: number): number
  fillPoisson(seedHigh: number, seedLow: number, out: number, groups: number): number
}

export const kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel

export const BYTES = Float64Array.BYTES_PER_ELEMENT
/** The most numbers that stored matrices may take, which leaves a quarter of the kernel's 4 GB for scratch work. */
export const MAX_STORED = 400_000_000
const PAGE = 65_536 / BYTES

/** Indices into `Memory.ints` for the rows, and into `Memory.floats` for the rest. */
export const ROWS_AT = kernel.ROWS.value / Int32Array.BYTES_PER_ELEMENT
export const WEIGHTS_AT = kernel.WEIGHTS.value / BYTES
export const RESPONSES_AT = kernel.RESPONSES.value / BYTES
export const VALUES_AT = kernel.VALUES.value / BYTES
const FREE_AT = kernel.FREE.value / BYTES

/** Views of all the kernel's memory, which is free from `floats[at]` on. */
export interface Memory {
  floats: Float64Array
  ints: Int32Array
  bytes: Uint8Array
  at: number
}

/** A stretch of memory that is filled from its start, and emptied all at once. */
class Arena {
  top: number
  generation = 0

  constructor(
    private readonly start: number,
    public room: number,
  ) {
    this.top = start
  }

  take(length: number): number {
    if (this.top + length > this.start + this.room) this.empty()
    return (this.top += length) - length
  }

  empty(): void {
    this.top = this.start
    this.generation++
  }
}

// Fresh memory is slow to come by, so small matrices, which come and go, keep to an arena of their own.
const SMALL_ROOM = 2 ** 17
const small = new Arena(FREE_AT, SMALL_ROOM)
const large = new Arena(FREE_AT + SMALL_ROOM, 0)
const memory: Memory = { floats: new Float64Array(0), ints: new Int32Array(0), bytes: new Uint8Array(0), at: 0 }

/** With room for `length` numbers past the stored matrices. Valid until the next call. */
export function scratch(length: number): Readonly<Memory> {
  memory.at = large.top
  if (memory.at + length > memory.floats.length) {
    kernel.memory.grow(Math.ceil((1.25 * length + memory.at - memory.floats.length) / PAGE))
    const { buffer } = kernel.memory
    Object.assign(memory, {
      floats: new Float64Array(buffer),
      ints: new Int32Array(buffer),
      bytes: new Uint8Array(buffer),
    })
  }
  return memory
}

/** Numbers kept in the kernel's memory. When that fills up it is emptied, and `write` is called again on the next use. */
export class Resident {
  private at = 0
  private generation = -1

  constructor(
    private readonly length: number,
    private readonly write: (floats: Float64Array, at: number) => void,
  ) {}

  /** Where they start. */
  place(): number {
    const { length } = this
    const arena = length <= SMALL_ROOM / 2 ? small : large
    if (this.generation === arena.generation) return this.at
    if (arena === large) large.room = Math.max(large.room, length, Math.min(3 * length, MAX_STORED))
    const at = arena.take(length)
    this.write(scratch(0).floats, at)
    this.generation = arena.generation
    return (this.at = at)
  }
}

/** Lets new matrices reuse the memory of the large ones that are stored. */
export function emptyStore(): void {
  large.empty()
}

export function padded(columns: number): number {
  return (columns + 3) & ~3
}
