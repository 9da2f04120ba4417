import { sizeAmong, sortedOnce, weightedQuantile, type Sorted } from './sorted'
import type { Summary } from './summary'

type QuantileSummary = Summary<Sorted & { probability: number; landmark?: { at: number; term: number } }>

const WORTH_A_LANDMARK = 300

function quantileSummary(probability: (parameter: number) => number): QuantileSummary {
  return {
    columns: 1,
    probability,
    prepare({ columns: [{ name, values }], where, parameter }, terms) {
      const [sorted, p] = [sortedOnce(values, where?.values), probability(parameter)]
      // The kernel counts the rows below a place that nearly every resample's quantile lies above.
      const { length } = sorted.order
      const at = Math.max(0, Math.floor(p * length - 2.5 * Math.sqrt(p * (1 - p) * length) - 10))
      if (at < WORTH_A_LANDMARK) return { ...sorted, probability: p }
      const term = terms.add([where?.name, name, 'rows below', String(at)], (out) => {
        for (let i = 0; i < at; i++) out[sorted.order[i]] = 1
      })
      return { ...sorted, probability: p, landmark: { at, term } }
    },
    start: ({ landmark, ...sorted }, sums) => ({
      value: (resample) =>
        weightedQuantile(
          sorted,
          resample.counts(),
          sizeAmong(sorted, resample),
          sorted.probability,
          landmark && { at: landmark.at, seen: sums[landmark.term] | 0 },
        ),
      influence(resample, out) {
        const { order, values, probability: p } = sorted
        const size = sizeAmong(sorted, resample)
        const at = (share: number): number => weightedQuantile(sorted, resample.counts(), size, share)
        // One over the density, from the width of the distribution-free 95% interval (McKean and Schrader, 1984).
        const reach = 1.96 * Math.sqrt((p * (1 - p)) / size)
        const [low, high] = [Math.max(0, p - reach), Math.min(1, p + reach)]
        const scale = (at(high) - at(low)) / (high - low) / size
        const quantile = at(p)
        for (let i = 0; i < order.length; i++) out[order[i]] = scale * (p - (1 + Math.sign(quantile - values[i])) / 2)
      },
    }),
  }
}

export const QUANTILE_SUMMARIES = {
  quantile: {
    ...quantileSummary((probability) => probability),
    parameter: { accepts: (value: number) => value >= 0 && value <= 1, range: 'from 0 to 1' },
  },
  median: quantileSummary(() => 0.5),
  min: quantileSummary(() => 0),
  max: quantileSummary(() => 1),
}
