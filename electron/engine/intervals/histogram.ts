import type { Histogram } from '@shared/contracts/bootstrap/result'
import { quantileOfSorted } from '../math/summaries'

const MOST_BINS = 60
/** In widths of the central 95%: a value further out than this would flatten the picture. */
const REACH = 1.5

/** Of values that are sorted upwards. */
export function histogramOf(sorted: Float64Array): Histogram {
  const [low, high] = [quantileOfSorted(sorted, 0.025), quantileOfSorted(sorted, 0.975)]
  const reach = high > low ? REACH * (high - low) : Infinity
  const below = sorted.findIndex((value) => value >= low - reach)
  const shown = sorted.subarray(below, sorted.findLastIndex((value) => value <= high + reach) + 1)
  const range = shown[shown.length - 1] - shown[0]
  const wanted = range / Math.min(MOST_BINS, Math.ceil(Math.sqrt(shown.length)) + 4)
  // Bins hold whole steps of a statistic that moves in steps, or its histogram would look like a comb.
  const step = latticeStep(shown, range)
  const width = (step ? step * Math.ceil(wanted / step) : wanted) || Math.abs(shown[0]) / 50 || 1
  const start = shown[0] - (step || width) / 2
  const counts = new Array<number>(Math.floor((shown[shown.length - 1] - start) / width) + 1).fill(0)
  for (let i = 0; i < shown.length; i++) counts[Math.floor((shown[i] - start) / width)]++
  return { start, width, counts, below, above: sorted.length - below - shown.length }
}

/** The spacing of values that all lie on one grid, else 0. */
function latticeStep(sorted: Float64Array, range: number): number {
  let step = range
  for (let i = 1; i < sorted.length; i++) {
    const gap = sorted[i] - sorted[i - 1]
    if (gap > 1e-9 * range && gap < step) step = gap
  }
  const isOnGrid = (value: number): boolean => Math.abs((((value - sorted[0]) / step + 0.5) % 1) - 0.5) < 1e-4
  return step > 1e-4 * range && sorted.every(isOnGrid) ? step : 0
}
