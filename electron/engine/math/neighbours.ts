import { columnsOf, transpose, zeros, type Matrix } from './matrix'
import { multiply } from './multiply'

/** Queries are taken in blocks whose distances fill about this many numbers. */
const BLOCK = 400_000

/** A query's neighbours, nearest first. Reused from one query to the next. */
export class Neighbours {
  length = 0
  /** Squared distances, less a constant. */
  readonly distances: Float64Array
  readonly points: Int32Array
  /** Distances closer than this differ only by rounding. */
  tolerance = 0

  constructor(capacity: number) {
    this.distances = new Float64Array(capacity)
    this.points = new Int32Array(capacity)
  }

  /** How many neighbours the k nearest come to, with all that tie with the kth. */
  countWithTies(k: number): number {
    const limit = this.distances[k - 1] + this.tolerance
    let count = k
    while (count < this.length && this.distances[count] <= limit) count++
    return count
  }

  /** Keeps the k smallest of `all[from]` onwards, and their ties. */
  collect(all: Float64Array, from: number, k: number): void {
    const { distances, points, tolerance } = this
    let length = 0
    let limit = Infinity
    for (let point = 0; point < points.length; point++) {
      const distance = all[from + point]
      if (distance > limit) continue
      let at = length++
      for (; at > 0 && distances[at - 1] > distance + tolerance / 4; at--) {
        distances[at] = distances[at - 1]
        points[at] = points[at - 1]
      }
      distances[at] = distance
      points[at] = point
      if (length < k) continue
      limit = distances[k - 1] + tolerance
      while (distances[length - 1] > limit) length--
    }
    this.length = length
  }
}

/** Calls `visit` with each query row's k nearest rows of `points`, by Euclidean distance. */
export function forEachNeighbourhood(
  points: Matrix,
  queries: Matrix,
  k: number,
  visit: (query: number, neighbours: Neighbours) => void,
): void {
  // |p − q|² = |p|² − 2 p·q + |q|². The last term is the same for every point, and the first is one more column.
  const width = points.columns + 1
  const extended = zeros(points.rows, width)
  extended.values.set(points.values)
  const squares = extended.values.subarray(points.values.length)
  for (const column of columnsOf(points)) for (let i = 0; i < column.length; i++) squares[i] += column[i] * column[i]

  const byQuery = transpose(queries).values
  const blockSize = Math.min(queries.rows, Math.max(16, Math.floor(BLOCK / points.rows)))
  const distances = new Float64Array(points.rows * blockSize)
  const neighbours = new Neighbours(points.rows)
  for (let first = 0; first < queries.rows; first += blockSize) {
    const block = zeros(width, Math.min(blockSize, queries.rows - first))
    const sizes = columnsOf(block).map((column, i) => {
      const query = byQuery.subarray((first + i) * queries.columns, (first + i + 1) * queries.columns)
      column.fill(1).set(query.map((value) => -2 * value))
      return query.reduce((total, value) => total + value * value, 1)
    })
    multiply(extended, block, distances)
    sizes.forEach((size, i) => {
      neighbours.tolerance = 1e-13 * (size + width)
      neighbours.collect(distances, i * points.rows, k)
      visit(first + i, neighbours)
    })
  }
}
