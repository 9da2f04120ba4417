import { gather, gatherInts, indices } from './arrays'
import { columnOf, type Matrix } from './matrix'
import { orderOf } from './order'

/** The smallest box around the points at places `from` to `to` of a tree's order. */
export interface Box {
  from: number
  to: number
  low: Float64Array
  high: Float64Array
  halves?: [Box, Box]
}

export interface BoxTree {
  /** The rows, with near ones together. */
  order: Int32Array
  root: Box
  leaves: Box[]
}

const SAMPLED_ROWS = 32

/** A k-d tree: it halves the rows along their widest column. Every leaf but the last holds `leafSize` of them. */
export function boxTree(points: Matrix, leafSize: number): BoxTree {
  const order = indices(points.rows)
  const leaves: Box[] = []
  const grow = (from: number, to: number): Box => {
    const rows = order.subarray(from, to)
    if (rows.length <= leafSize) return leaves[leaves.push({ from, to, ...boundsOf(points, rows) }) - 1]
    rows.set(gatherInts(rows, orderOf(gather(columnOf(points, widestColumn(points, rows)), rows))))
    const middle = from + leafSize * Math.ceil(rows.length / leafSize / 2)
    const [first, second] = [grow(from, middle), grow(middle, to)]
    const low = first.low.map((value, j) => Math.min(value, second.low[j]))
    const high = first.high.map((value, j) => Math.max(value, second.high[j]))
    return { from, to, low, high, halves: [first, second] }
  }
  return { order, root: grow(0, points.rows), leaves }
}

function widestColumn(points: Matrix, rows: Int32Array): number {
  const sample = indices(SAMPLED_ROWS).map((i) => rows[Math.floor((i * rows.length) / SAMPLED_ROWS)])
  const { low, high } = boundsOf(points, sample)
  return low.reduce((widest, _, j) => (high[j] - low[j] > high[widest] - low[widest] ? j : widest), 0)
}

function boundsOf({ rows: height, columns, values }: Matrix, rows: Int32Array): Pick<Box, 'low' | 'high'> {
  const [low, high] = [new Float64Array(columns).fill(Infinity), new Float64Array(columns).fill(-Infinity)]
  for (let j = 0; j < columns; j++) {
    for (let i = 0; i < rows.length; i++) {
      const value = values[j * height + rows[i]]
      if (value < low[j]) low[j] = value
      if (value > high[j]) high[j] = value
    }
  }
  return { low, high }
}

/** The least squared distance between a point of one box and a point of the other. */
export function squaredGap(a: Box, b: Box): number {
  let squares = 0
  for (let j = 0; j < a.low.length; j++) squares += Math.max(0, a.low[j] - b.high[j], b.low[j] - a.high[j]) ** 2
  return squares
}

/** The squared distance between the middles of two boxes, times four. */
export function squaredOffset(a: Box, b: Box): number {
  let squares = 0
  for (let j = 0; j < a.low.length; j++) squares += (a.low[j] + a.high[j] - b.low[j] - b.high[j]) ** 2
  return squares
}
