import type { Distribution } from '@shared/contracts/bootstrap/result'
import { normalPlot } from '../math/normal-plot'
import { quantileOfSorted, standardDeviation } from '../math/summaries'
import { histogramOf } from './histogram'

const TAIL = 12

/** `valid` is in the order drawn. */
export function distributionOf(valid: Float64Array, sorted: Float64Array, level: number): Distribution {
  return {
    histogram: histogramOf(sorted),
    quantiles: quantilesOf(sorted),
    convergence: convergenceOf(valid, sorted, level),
  }
}

function quantilesOf(sorted: Float64Array): Distribution['quantiles'] {
  const { ranks, normal } = normalPlot(sorted.length, TAIL)
  return { normal, replicate: ranks.map((rank) => sorted[rank]) }
}

function convergenceOf(valid: Float64Array, sorted: Float64Array, level: number): Distribution['convergence'] {
  const replicates = [valid.length]
  while (replicates[0] >= 30) replicates.unshift(Math.round(replicates[0] / (replicates[0] > 20_000 ? 3 : 1.5)))
  const starts = replicates.map((count) => (count === valid.length ? sorted : valid.slice(0, count).sort()))
  return {
    replicates,
    se: starts.map((start) => standardDeviation(start)),
    low: starts.map((start) => quantileOfSorted(start, (1 - level) / 2)),
    high: starts.map((start) => quantileOfSorted(start, (1 + level) / 2)),
  }
}
