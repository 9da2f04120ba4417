import { boxTree, squaredGap, squaredOffset, type Box } from './box-tree'
import type { Matrix } from './matrix'
import { POINTS_AT_ONCE, QUERIES_AT_ONCE, Scanner } from './neighbour-scanner'
import type { Neighbours } from './neighbours'

/** For fewer queries than this, a tree takes longer to grow than it saves. */
const WORTH_A_TREE = 100

export interface Search {
  points: Matrix
  k: number
  /** How far the points were moved to centre them, which sets how finely their values were rounded. */
  offset: number
}

/**
 * Calls `visit` with each query row's k nearest points by Euclidean distance, and with the rounding in such a distance.
 * `visit` must not use the kernel.
 */
export function searchNeighbours(
  { points, k, offset }: Search,
  queries: Matrix,
  visit: (query: number, neighbours: Neighbours, rounding: number) => void,
): void {
  const tree = boxTree(points, queries.rows < WORTH_A_TREE ? Infinity : POINTS_AT_ONCE)
  const scanner = new Scanner(points, tree.order, k, Math.min(QUERIES_AT_ONCE, queries.rows))
  const groups = boxTree(queries, QUERIES_AT_ONCE)
  for (const group of groups.leaves) {
    const rows = groups.order.subarray(group.from, group.to)
    const roundings = scanner.start(queries, rows, offset)
    descend(tree.root, group, scanner)
    rows.forEach((query, q) => {
      scanner.found[q].settle()
      scanner.found[q].recheckTies(roundings[q], (point) => distanceBetween(points, point, queries, query))
      visit(query, scanner.found[q], roundings[q])
    })
  }
}

/** The nearer half first, so that the other is more often out of reach. */
function descend(box: Box, group: Box, scanner: Scanner): void {
  if (squaredGap(box, group) > scanner.reach) return
  if (!box.halves) {
    for (let from = box.from; from < box.to; from += POINTS_AT_ONCE)
      scanner.scan(from, Math.min(POINTS_AT_ONCE, box.to - from))
    return
  }
  const nearer = Number(squaredOffset(box.halves[1], group) < squaredOffset(box.halves[0], group))
  descend(box.halves[nearer], group, scanner)
  descend(box.halves[1 - nearer], group, scanner)
}

export function distanceBetween(a: Matrix, rowOfA: number, b: Matrix, rowOfB: number, weights?: Float64Array): number {
  let squares = 0
  for (let j = 0; j < a.columns; j++) {
    const gap = a.values[j * a.rows + rowOfA] - b.values[j * b.rows + rowOfB]
    squares += gap * gap * (weights ? weights[j] : 1)
  }
  return Math.sqrt(squares)
}
