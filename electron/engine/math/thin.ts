const ALWAYS_KEPT = 2500
const [ACROSS, DOWN] = [80, 45]

/** The indices of the points to draw: all of a few, else one in each cell of a fine grid, so outliers always stay. */
export function thin(x: ArrayLike<number>, y: ArrayLike<number>): number[] {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity]
  for (let i = 0; i < x.length; i++) {
    if (!Number.isFinite(x[i] + y[i])) continue
    if (x[i] < left) left = x[i]
    if (x[i] > right) right = x[i]
    if (y[i] < bottom) bottom = y[i]
    if (y[i] > top) top = y[i]
  }
  const [xScale, yScale] = [(ACROSS - 1) / (right - left || 1), (DOWN - 1) / (top - bottom || 1)]
  const taken = new Uint8Array(ACROSS * DOWN)
  const kept: number[] = []
  for (let i = 0; i < x.length; i++) {
    if (!Number.isFinite(x[i] + y[i])) continue
    const cell = Math.floor((x[i] - left) * xScale) * DOWN + Math.floor((y[i] - bottom) * yScale)
    if (x.length <= ALWAYS_KEPT || !taken[cell]) kept.push(i)
    taken[cell] = 1
  }
  return kept
}

/** Up to `most` indices below `length`, evenly spread from the first to the last. */
export function evenlySpread(length: number, most: number): number[] {
  const count = Math.min(length, most)
  return Array.from({ length: count }, (_, i) => Math.round((i * (length - 1)) / (count - 1 || 1)))
}
