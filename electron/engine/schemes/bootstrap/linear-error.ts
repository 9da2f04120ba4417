import type { Resample } from './resample'
import type { Units } from './scheme'

/** The delta-method standard error in a resample, from how the influence varies among its rows, clusters or blocks. */
export function linearError(influence: Float64Array, resample: Resample, { strata, clusters }: Units): number {
  const { runCount, runs, rows } = resample
  const counts = runCount ? undefined : resample.counts()
  const bounds = runCount && !clusters ? [0, runCount] : strata
  let variance = 0
  for (let stratum = 0; stratum + 1 < bounds.length; stratum++) {
    let drawn = 0
    let total = 0
    let squares = 0
    for (let unit = bounds[stratum], end = bounds[stratum + 1]; unit < end; unit++) {
      const count = counts ? counts[unit] : 1
      let value = counts ? influence[unit] : 0
      if (!counts) for (let row = runs[2 * unit]; row < runs[2 * unit + 1]; row++) value += influence[row % rows]
      drawn += count
      total += count * value
      squares += count * value * value
    }
    const spread = squares - (total * total) / drawn
    if (drawn > 1 && !(spread <= 1e-12 * squares)) variance += (spread * drawn) / (drawn - 1)
  }
  return Math.sqrt(variance)
}
