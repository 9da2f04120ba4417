import type { Matrix } from '../matrix'
import { padded } from './kernel'

/** Packs a matrix as the kernel's `multiply` takes it: panel after panel, each holding four columns of every row. */
export function packPanels({ rows, columns, values }: Matrix, out: Float64Array, at: number): void {
  for (let j = 0; j < columns; j++) {
    for (let i = 0, to = at + (j & ~3) * rows + (j & 3); i < rows; i++, to += 4) out[to] = values[j * rows + i]
  }
}

/** A full symmetric matrix, from the lower triangle that the kernel left at `at`. */
export function mirrored(floats: Float64Array, at: number, size: number): Float64Array {
  const out = new Float64Array(size * size)
  for (let j = 0; j < size; j++, at += padded(size)) {
    for (let i = j; i < size; i++) out[j * size + i] = out[i * size + j] = floats[at + i]
  }
  return out
}
