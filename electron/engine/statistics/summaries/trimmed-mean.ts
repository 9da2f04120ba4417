import type { Resample } from '../../schemes/bootstrap/resample'
import { sizeAmong, sortedOnce, type Sorted } from './sorted'
import type { Summary } from './summary'

/** As in R, it cuts ⌊n × trim⌋ rows from each end. */
export const trimmedMean: Summary<Sorted & { trim: number }> = {
  columns: 1,
  parameter: { accepts: (value) => value >= 0 && value < 0.5, range: 'from 0 to below 0.5' },
  prepare: ({ columns, where, parameter }) => ({ ...sortedOnce(columns[0].values, where?.values), trim: parameter }),
  start(sorted) {
    const { order, values, trim } = sorted
    const centre = values[values.length >> 1]
    /** The rows that the last call kept: how many, and their lowest and highest values. */
    const kept = { count: 0, low: NaN, high: NaN }
    const value = (resample: Resample): number => {
      const counts = resample.counts()
      const size = sizeAmong(sorted, resample)
      if (size === 0) return NaN
      const cut = Math.floor(size * trim)
      let at = 0
      let seen = 0
      while (seen <= cut) seen += counts[order[at++]]
      kept.low = values[at - 1]
      let total = (seen - cut) * (kept.low - centre)
      for (; seen < size - cut; at++) {
        seen += counts[order[at]]
        total += counts[order[at]] * (values[at] - centre)
      }
      kept.high = values[at - 1]
      kept.count = size - 2 * cut
      return centre + (total - (seen - size + cut) * (kept.high - centre)) / kept.count
    }
    return {
      value,
      influence(resample, out) {
        const mean = value(resample)
        const { count, low, high } = kept
        const middle = (low + high) / 2
        const winsorisedMean = middle + ((mean - middle) * count) / sizeAmong(sorted, resample)
        order.forEach((row, at) => (out[row] = (Math.min(high, Math.max(low, values[at])) - winsorisedMean) / count))
      },
    }
  },
}
