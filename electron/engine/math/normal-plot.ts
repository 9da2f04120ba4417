import normalQuantile from '@stdlib/stats-base-dists-normal-quantile'

/**
 * The ranks that a normal Q-Q plot of `size` values draws, from 0, with their normal quantiles. They include the
 * `tail` most extreme at each end, and thin out towards the middle.
 */
export function normalPlot(size: number, tail: number): { ranks: number[]; normal: number[] } {
  const lower: number[] = []
  for (let rank = 0; rank < size / 2; rank += 1 + Math.floor(rank / tail)) lower.push(rank)
  const upper = lower.map((rank) => size - 1 - rank).filter((rank) => rank >= size / 2)
  // R's ppoints.
  const offset = size > 10 ? 0.5 : 0.375
  const quantiles = lower.map((rank) => normalQuantile((rank + 1 - offset) / (size + 1 - 2 * offset), 0, 1))
  return {
    ranks: [...lower, ...upper.toReversed()],
    normal: [...quantiles, ...upper.map((_, i) => -quantiles[i]).reverse()],
  }
}
