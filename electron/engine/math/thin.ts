import { finiteExtent } from './summaries'

const ALWAYS_KEPT = 2500
const [ACROSS, DOWN] = [80, 45]

/** The indices of the points to draw: all of a few, else one in each cell of a fine grid, so outliers always stay. */
export function thin(x: Float64Array, y: Float64Array): number[] {
  const [[left, right], [bottom, top]] = [x, y].map(finiteExtent)
  const [xScale, yScale] = [(ACROSS - 1) / (right - left || 1), (DOWN - 1) / (top - bottom || 1)]
  return firstInEachCell(x, y, Float64Array.of(left, xScale, bottom, yScale), x.length <= ALWAYS_KEPT ? 0 : 1)
}

/** With a `mark` of 0, no cell is ever taken. */
function firstInEachCell(x: Float64Array, y: Float64Array, grid: Float64Array, mark: number): number[] {
  const taken = new Uint8Array(ACROSS * DOWN)
  const kept: number[] = []
  for (let i = 0; i < x.length; i++) {
    const cell = (((x[i] - grid[0]) * grid[1]) | 0) * DOWN + (((y[i] - grid[2]) * grid[3]) | 0)
    if (taken[cell] === 1 || !Number.isFinite(x[i] + y[i])) continue
    kept.push(i)
    taken[cell] = mark
  }
  return kept
}

/** Up to `most` indices below `length`, evenly spread from the first to the last. */
export function evenlySpread(length: number, most: number): number[] {
  const count = Math.min(length, most)
  return Array.from({ length: count }, (_, i) => Math.round((i * (length - 1)) / (count - 1 || 1)))
}
