import bytes from './kernel.as.ts?assemble'

/**
 * The one SIMD routine. A and B are packed in panels of four columns, each panel holding its four values of row 0,
 * then of row 1, and so on for `depth` rows. C is column-major with 4 × `aPanels` rows. Addresses are in bytes.
 */
interface Kernel {
  memory: WebAssembly.Memory
  addProduct(a: number, aPanels: number, b: number, bPanels: number, depth: number, c: number, lowerOnly: boolean): void
}

const PAGE_BYTES = 65_536
export const BYTES = Float64Array.BYTES_PER_ELEMENT

const kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel
let memory = new Float64Array(kernel.memory.buffer)

export const { addProduct } = kernel

/** The kernel's memory, with room for this many numbers. Valid until the next call. */
export function scratch(length: number): Float64Array {
  if (length > memory.length) {
    kernel.memory.grow(Math.ceil(((length - memory.length) * BYTES) / PAGE_BYTES))
    memory = new Float64Array(kernel.memory.buffer)
  }
  return memory
}

export function panelsFor(columns: number): number {
  return (columns + 3) >> 2
}
