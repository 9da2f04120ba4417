import { gather, isRising, sharedFloats } from '../math/arrays'
import { columnOf, type Matrix } from '../math/matrix'
import { takeRows } from '../table/select'
import { DAY_MS, type Column } from '../table/table'

/** An analysis's predictors on the rows that it uses, in one block of shared memory. A date counts in days. */
export interface Frame extends Matrix {
  names: string[]
  /** By predictor, for the categorical ones. */
  levels: Map<number, string[]>
  /** The predictors that have missing values. */
  gappy: Set<number>
}

/** Some rows of a frame. A row may come more than once. */
export interface Cases {
  frame: Frame
  rows: Int32Array
}

/** No row comes twice. `isComplete` spares the search for gaps. */
export function frameOf(columns: readonly Column[], rows: Int32Array, isComplete = false): Frame {
  const inPlace = asTheyLie(columns, rows)
  const values = inPlace ?? sharedFloats(rows.length * columns.length)
  const names = columns.map(({ name }) => name)
  const frame: Frame = {
    rows: rows.length,
    columns: columns.length,
    values,
    names,
    levels: new Map(),
    gappy: new Set(),
  }
  columns.forEach((column, predictor) => {
    if (inPlace && isComplete) return
    const own = columnOf(frame, predictor)
    if (column.type === 'category') {
      const taken = takeRows(column, rows)
      frame.levels.set(predictor, taken.levels)
      own.set(taken.values)
    } else if (!inPlace) gather(column.values, rows, own)
    if (column.type === 'date') own.set(own.map((time) => time / DAY_MS))
    if (!isComplete && own.includes(NaN)) frame.gappy.add(predictor)
  })
  return frame
}

/** The importer lays columns end to end, so a run of whole numeric columns needs no copy. */
function asTheyLie(columns: readonly Column[], rows: Int32Array): Float64Array | undefined {
  const first = columns.at(0)?.values
  if (first?.length !== rows.length || !isRising(rows)) return undefined
  const follows = ({ type, values }: Column, j: number): boolean =>
    type === 'number' && values.buffer === first.buffer && values.byteOffset === first.byteOffset + j * first.byteLength
  return columns.every(follows)
    ? new Float64Array(first.buffer, first.byteOffset, rows.length * columns.length)
    : undefined
}

/** Copies a predictor's values to `out`, from `at` on. */
export function readPredictor(
  { frame, rows }: Cases,
  predictor: number,
  out: Float64Array = new Float64Array(rows.length),
  at = 0,
): Float64Array {
  const { values } = frame
  const start = predictor * frame.rows
  for (let i = 0; i < rows.length; i++) out[at + i] = values[start + rows[i]]
  return out
}
