import { indices } from '../arrays'
import type { Matrix } from '../matrix'
import { padded, Resident } from './kernel'

/** So few rows that the places written to stay in the cache. */
const BAND = 128

/** Matrices side by side, copied row by row into the kernel's memory. The originals must not change. */
export class StoredMatrix extends Resident {
  readonly width: number
  private rowNumbers?: Int32Array

  constructor(readonly parts: readonly Matrix[]) {
    const [{ rows }] = parts
    const width = padded(parts.reduce((columns, part) => columns + part.columns, 0))
    super(rows * width, (floats, at) => {
      for (let first = 0; first < rows; first += BAND) {
        const last = Math.min(rows, first + BAND)
        let to = at + first * width
        floats.fill(0, to, at + last * width)
        for (const part of parts) to = copyBand(part, first, last, floats, to, width)
      }
    })
    this.width = width
  }

  everyRow(): Int32Array {
    return (this.rowNumbers ??= indices(this.parts[0].rows))
  }
}

function copyBand(part: Matrix, first: number, last: number, out: Float64Array, at: number, width: number): number {
  const { rows, columns, values } = part
  for (let j = 0; j < columns; j++, at++) {
    for (let from = j * rows + first, end = j * rows + last, to = at; from < end; from++, to += width)
      out[to] = values[from]
  }
  return at
}
