/** Column-major: each column is one run of `rows` values. */
export interface Matrix {
  rows: number
  columns: number
  values: Float64Array
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) }
}

/** A view, not a copy. */
export function columnOf({ rows, values }: Matrix, column: number): Float64Array {
  return values.subarray(column * rows, (column + 1) * rows)
}

export function columnsOf(matrix: Matrix): Float64Array[] {
  return Array.from({ length: matrix.columns }, (_, column) => columnOf(matrix, column))
}

export function pickColumns(matrix: Matrix, columns: readonly number[]): Matrix {
  const picked = zeros(matrix.rows, columns.length)
  columns.forEach((column, at) => picked.values.set(columnOf(matrix, column), at * matrix.rows))
  return picked
}

export function transpose({ rows, columns, values }: Matrix): Matrix {
  const out = zeros(columns, rows)
  for (let j = 0; j < columns; j++) for (let i = 0; i < rows; i++) out.values[i * columns + j] = values[j * rows + i]
  return out
}

export function subtractFromColumns(matrix: Matrix, centres: ArrayLike<number>): Matrix {
  const { rows, columns, values } = matrix
  for (let j = 0; j < columns; j++) {
    const centre = centres[j]
    for (let at = j * rows, end = at + rows; at < end; at++) values[at] -= centre
  }
  return matrix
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

// The next two take four columns at a time, which quarters the passes over the vector.

/** out += X × vector. */
export function addTimesVector({ rows, columns, values }: Matrix, vector: Float64Array, out: Float64Array): void {
  let j = 0
  for (; j + 4 <= columns; j += 4) {
    const [v0, v1, v2, v3] = [vector[j], vector[j + 1], vector[j + 2], vector[j + 3]]
    for (let i = 0, at = j * rows; i < rows; i++, at++) {
      out[i] += v0 * values[at] + v1 * values[at + rows] + v2 * values[at + 2 * rows] + v3 * values[at + 3 * rows]
    }
  }
  for (; j < columns; j++) addScaled(out, vector[j], values.subarray(j * rows))
}

/** Xᵀ × vector. */
export function transposeTimesVector({ rows, columns, values }: Matrix, vector: Float64Array): Float64Array {
  const out = new Float64Array(columns)
  let j = 0
  for (; j + 4 <= columns; j += 4) {
    let s0 = 0
    let s1 = 0
    let s2 = 0
    let s3 = 0
    for (let i = 0, at = j * rows; i < rows; i++, at++) {
      const v = vector[i]
      s0 += v * values[at]
      s1 += v * values[at + rows]
      s2 += v * values[at + 2 * rows]
      s3 += v * values[at + 3 * rows]
    }
    out[j] = s0
    out[j + 1] = s1
    out[j + 2] = s2
    out[j + 3] = s3
  }
  for (; j < columns; j++) out[j] = dot(vector, values.subarray(j * rows))
  return out
}
