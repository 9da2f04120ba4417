/** Column-major: each column is one run of `rows` values. */
export interface Matrix {
  rows: number
  columns: number
  values: Float64Array
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) }
}

export function asColumn(values: Float64Array): Matrix {
  return { rows: values.length, columns: 1, values }
}

/** A view, not a copy. */
export function columnOf({ rows, values }: Matrix, column: number): Float64Array {
  return values.subarray(column * rows, (column + 1) * rows)
}

export function columnsOf(matrix: Matrix): Float64Array[] {
  return Array.from({ length: matrix.columns }, (_, column) => columnOf(matrix, column))
}

export function transpose({ rows, columns, values }: Matrix): Matrix {
  const out = zeros(columns, rows)
  for (let j = 0; j < columns; j++) for (let i = 0; i < rows; i++) out.values[i * columns + j] = values[j * rows + i]
  return out
}

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0
  for (let i = 0; i < a.length; i++) total += a[i] * b[i]
  return total
}

/** target += factor × source. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i]
}

export function addConstant(target: Float64Array, constant: number): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] += constant
  return target
}

/** The largest absolute value; NaN if there is a NaN. */
export function largestSize(values: Float64Array): number {
  let largest = 0
  for (let i = 0; i < values.length; i++)
    if (!(Math.abs(values[i]) <= largest)) largest = Math.max(largest, Math.abs(values[i]))
  return largest
}
