import { BYTES, kernel, padded, Resident, scratch } from './kernel/kernel'
import { packPanels } from './kernel/layout'
import { zeros, type Matrix } from './matrix'
import { Neighbours } from './neighbours'

export const POINTS_AT_ONCE = 128
export const QUERIES_AT_ONCE = 32

/**
 * Measures a group of queries against runs of points, as one matrix product. In |p − q|² = |p|² − 2 p·q + |q|² the last
 * term is the same for every point, and the first is one more column.
 */
export class Scanner {
  readonly found: Neighbours[]
  /** No point whose squared distance is more can be a neighbour of any query in the group. */
  reach = Infinity
  private count = 0
  private readonly depth: number
  private readonly lengths = new Float64Array(QUERIES_AT_ONCE)
  private readonly packed: number
  private readonly floats: Float64Array
  private readonly ints: Int32Array
  private readonly at: Record<'limits' | 'product' | 'hits' | 'queries', number>

  constructor(
    points: Matrix,
    private readonly order: Int32Array,
    k: number,
    mostQueries: number,
  ) {
    this.found = Array.from({ length: mostQueries }, () => new Neighbours(k))
    this.depth = points.columns + 1
    const length = padded(points.rows) * this.depth
    this.packed = new Resident(length, (out, at) => packPoints(points, order, out, at)).place()
    const size = POINTS_AT_ONCE * QUERIES_AT_ONCE
    const { floats, ints, at } = scratch(QUERIES_AT_ONCE + 2 * size + this.depth * padded(mostQueries))
    const product = at + QUERIES_AT_ONCE
    this.at = { limits: at, product, hits: product + size, queries: product + 2 * size }
    this.floats = floats
    this.ints = ints
  }

  /** Takes up a group of queries, and returns how much rounding there is in each one's distances. */
  start(queries: Matrix, rows: Int32Array, offset: number): Float64Array {
    const { depth, lengths } = this
    const block = zeros(depth, rows.length)
    const roundings = new Float64Array(rows.length)
    block.values.fill(1)
    for (let q = 0; q < rows.length; q++) {
      lengths[q] = 0
      for (let j = 0; j < queries.columns; j++) {
        const value = queries.values[j * queries.rows + rows[q]]
        block.values[q * depth + j] = -2 * value
        lengths[q] += value * value
      }
      const size = depth + lengths[q]
      roundings[q] = Number.EPSILON * (2 * offset + 50 * Math.sqrt(size))
      const tolerance = 1e-13 * size + 4 * roundings[q] * Math.sqrt(size)
      this.found[q].reset(tolerance)
      lengths[q] += tolerance
    }
    packPanels(
      block,
      this.floats.fill(0, this.at.queries, this.at.queries + depth * padded(rows.length)),
      this.at.queries,
    )
    this.count = rows.length
    this.noteLimits()
    return roundings
  }

  scan(first: number, points: number): void {
    const { at, count, depth, floats, ints, found, order } = this
    const height = padded(points)
    const from = (this.packed + first * depth) * BYTES
    kernel.multiply(from, height / 4, at.queries * BYTES, padded(count) / 4, depth, at.product * BYTES, false)
    const hits = kernel.findWithin(at.product * BYTES, height / 4, count, at.limits * BYTES, at.hits * BYTES)
    for (let hit = 0, q = 0; hit < hits; hit++) {
      const place = ints[2 * at.hits + hit]
      while (place >= (q + 1) * height) q++
      found[q].add(order[first + place - q * height], floats[at.product + place])
    }
    this.noteLimits()
  }

  private noteLimits(): void {
    let reach = 0
    for (let q = 0; q < this.count; q++) {
      this.found[q].prune()
      const { limit } = this.found[q]
      this.floats[this.at.limits + q] = limit
      reach = Math.max(reach, limit + this.lengths[q])
    }
    this.reach = reach * (1 + 1e-9)
  }
}

/** Four points to a panel, each with its squared length. Those that fill up the last panel are NaN, and never found. */
function packPoints({ rows, columns, values }: Matrix, order: Int32Array, out: Float64Array, at: number): void {
  out.fill(NaN, at + (rows & ~3) * (columns + 1), at + padded(rows) * (columns + 1))
  for (let i = 0; i < rows; i++) {
    let to = at + (i & ~3) * (columns + 1) + (i & 3)
    let squares = 0
    for (let j = 0, from = order[i]; j < columns; j++, from += rows, to += 4) squares += (out[to] = values[from]) ** 2
    out[to] = squares
  }
}
