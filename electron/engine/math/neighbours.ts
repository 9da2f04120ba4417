import { columnsOf, zeros, type Matrix } from './matrix'
import { Rows } from './rows'

const QUERIES_AT_ONCE = 64

/** A query's neighbours, nearest first. */
class Neighbours {
  length = 0
  points: Int32Array
  /** Squared distances less a constant, or the distances themselves once they are measured again. */
  private distances: Float64Array
  /** Distances closer than this differ only by rounding. */
  private tolerance = 0
  private limit = Infinity

  constructor(private readonly k: number) {
    this.distances = new Float64Array(2 * k)
    this.points = new Int32Array(2 * k)
  }

  reset(tolerance: number): void {
    this.length = 0
    this.limit = Infinity
    this.tolerance = tolerance
  }

  /** How many neighbours the k nearest come to, with all that tie with the kth. */
  countWithTies(k: number): number {
    const limit = this.distances[k - 1] + this.tolerance
    let count = k
    while (count < this.length && this.distances[count] <= limit) count++
    return count
  }

  /** Takes in the distances of `count` points, numbered from `first` on. */
  offer(first: number, all: Float64Array, from: number, count: number): void {
    const end = from + count
    for (let at = firstWithin(all, from, end, this.limit); at < end; at = firstWithin(all, at + 1, end, this.limit)) {
      this.insert(first + at - from, all[at])
    }
  }

  /** The scan cannot tell very near points apart, as when an outlier sets the scale, so ties are measured again. */
  recheckTies(tolerance: number, distanceTo: (point: number) => number): void {
    let at = 1
    while (at < this.length && this.distances[at] - this.distances[at - 1] > this.tolerance) at++
    if (at >= this.length) return
    const points = this.points.slice(0, this.length)
    this.reset(tolerance)
    for (let i = 0; i < points.length; i++) {
      const distance = distanceTo(points[i])
      if (distance <= this.limit) this.insert(points[i], distance)
    }
  }

  private insert(point: number, distance: number): void {
    if (this.length === this.points.length) {
      this.distances = Float64Array.from([...this.distances, ...this.distances])
      this.points = Int32Array.from([...this.points, ...this.points])
    }
    const { distances, points, tolerance, k } = this
    let at = this.length++
    for (const beyond = distance + tolerance / 4; at > 0 && distances[at - 1] > beyond; at--) {
      distances[at] = distances[at - 1]
      points[at] = points[at - 1]
    }
    distances[at] = distance
    points[at] = point
    if (this.length < k) return
    this.limit = distances[k - 1] + tolerance
    while (distances[this.length - 1] > this.limit) this.length--
  }
}

/** Nearly every point is too far, so this is the loop that counts. */
function firstWithin(all: Float64Array, from: number, end: number, limit: number): number {
  let at = from
  while (at + 3 < end && all[at] > limit && all[at + 1] > limit && all[at + 2] > limit && all[at + 3] > limit) at += 4
  while (at < end && all[at] > limit) at++
  return at
}

function distanceBetween(a: Matrix, rowOfA: number, b: Matrix, rowOfB: number): number {
  let squares = 0
  for (let j = 0; j < a.columns; j++) {
    const gap = a.values[j * a.rows + rowOfA] - b.values[j * b.rows + rowOfB]
    squares += gap * gap
  }
  return Math.sqrt(squares)
}

/**
 * Returns a function that calls `visit` with each query row's k nearest rows of `points`, by Euclidean distance.
 * `offset` is how far the points were moved to centre them, which sets how finely their values were rounded.
 */
export function neighbourSearch(
  points: Matrix,
  k: number,
  offset: number,
): (queries: Matrix, visit: (query: number, neighbours: Neighbours) => void) => void {
  // |p − q|² = |p|² − 2 p·q + |q|². The last term is the same for every point, and the first is one more column.
  const squares = zeros(points.rows, 1)
  for (const column of columnsOf(points))
    for (let i = 0; i < column.length; i++) squares.values[i] += column[i] * column[i]
  const extended = Rows.of(points, squares)
  const width = extended.columns

  return (queries, visit) => {
    const found = Array.from({ length: Math.min(QUERIES_AT_ONCE, queries.rows) }, () => new Neighbours(k))
    const roundings = new Float64Array(found.length)
    for (let first = 0; first < queries.rows; first += found.length) {
      const block = zeros(width, Math.min(found.length, queries.rows - first))
      block.values.fill(1)
      for (let q = 0; q < block.columns; q++) {
        let size = width
        for (let j = 0; j < queries.columns; j++) {
          const value = queries.values[j * queries.rows + first + q]
          block.values[q * width + j] = -2 * value
          size += value * value
        }
        roundings[q] = Number.EPSILON * (2 * offset + 50 * Math.sqrt(size))
        found[q].reset(1e-13 * size + 4 * roundings[q] * Math.sqrt(size))
      }
      extended.scanProduct(block, (q, point, distances, from, count) => found[q].offer(point, distances, from, count))
      for (let q = 0; q < block.columns; q++) {
        found[q].recheckTies(roundings[q], (point) => distanceBetween(points, point, queries, first + q))
        visit(first + q, found[q])
      }
    }
  }
}
