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

/** b is read from `from` on. Two sums, so that neither waits for the other. */
export function dot(a: Float64Array, b: Float64Array, from = 0): number {
  let even = 0
  let odd = 0
  for (let i = 1; i < a.length; i += 2) {
    even += a[i - 1] * b[from + i - 1]
    odd += a[i] * b[from + i]
  }
  return a.length % 2 ? even + odd + a[a.length - 1] * b[from + a.length - 1] : even + odd
}

/** target += factor × source, which is read from `from` on. Four at a time, which spares most of the loop's checks. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array, from = 0): void {
  let i = 0
  for (const end = target.length - 3; i < end; i += 4) {
    target[i] += factor * source[from + i]
    target[i + 1] += factor * source[from + i + 1]
    target[i + 2] += factor * source[from + i + 2]
    target[i + 3] += factor * source[from + i + 3]
  }
  for (; i < target.length; i++) target[i] += factor * source[from + i]
}

/** Replaces each value with (value − centre) × factor. */
export function rescale(values: Float64Array, centre: number, factor: number): Float64Array {
  for (let i = 0; i < values.length; i++) values[i] = (values[i] - centre) * factor
  return values
}

export function addConstant(target: Float64Array, constant: number): Float64Array {
  return rescale(target, -constant, 1)
}

/** The largest absolute value; NaN if there is a NaN. */
export function largestSize(values: Float64Array): number {
  let largest = 0
  for (let i = 0; i < values.length; i++) {
    const size = Math.abs(values[i])
    if (!(size <= largest)) largest = Math.max(largest, size)
  }
  return largest
}
