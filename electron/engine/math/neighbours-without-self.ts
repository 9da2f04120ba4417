import { distanceBetween, searchNeighbours, type Search } from './neighbour-search'
import { Neighbours } from './neighbours'
import { Rows } from './rows'

/** Without a row that holds more of a column's variance, what is left has too few digits. */
const LEAST_VARIANCE_LEFT = 0.5

/**
 * For some of the points, which are standardised: their k nearest among the others, standardised without them. One
 * search among all lists a few more than k, which are measured again. `visit` is not called where that proves nothing.
 */
export function searchWithoutSelf(
  search: Search,
  selves: Int32Array,
  visit: (query: number, neighbours: Neighbours) => void,
): void {
  const { points, k } = search
  const { rows } = points
  if (k >= rows) return
  const queries = Rows.of(points).pick(selves).toMatrix()
  const weights = new Float64Array(points.columns)
  const nearest = new Neighbours(k)
  const wider = { ...search, k: Math.min(rows, Math.ceil(1.25 * k) + 6) }
  searchNeighbours(wider, queries, (query, listed, rounding) => {
    for (let j = 0; j < weights.length; j++) {
      const variance = (rows / (rows - 1)) * (1 - queries.values[j * queries.rows + query] ** 2 / (rows - 1))
      if (variance < LEAST_VARIANCE_LEFT) return
      weights[j] = 1 / variance
    }
    nearest.reset(rounding)
    for (const point of listed.points.subarray(0, listed.length)) {
      if (point !== selves[query]) nearest.add(point, distanceBetween(points, point, queries, query, weights))
    }
    nearest.settle()
    // No weight is below (n − 1) / n, so no point that is not listed comes nearer than this.
    const bound = distanceBetween(points, listed.points[listed.length - 1], queries, query) * (1 - 1 / rows)
    if (listed.length === rows || nearest.limit < bound) visit(query, nearest)
  })
}
