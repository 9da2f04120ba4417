import type { Distribution } from '@shared/contracts/bootstrap/result'
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile'
import { quantileOfSorted, standardDeviation } from '../math/summaries'
import { histogramOf } from './histogram'

/** `valid` is in the order drawn. */
export function distributionOf(valid: Float64Array, sorted: Float64Array, level: number): Distribution {
  return {
    histogram: histogramOf(sorted),
    quantiles: quantilesOf(sorted),
    convergence: convergenceOf(valid, sorted, level),
  }
}

function quantilesOf(sorted: Float64Array): Distribution['quantiles'] {
  const size = sorted.length
  const lower: number[] = []
  for (let rank = 0; rank < size / 2; rank += 1 + Math.floor(rank / 12)) lower.push(rank)
  const ranks = [...new Set([...lower, ...lower.map((rank) => size - 1 - rank).reverse()])]
  return {
    normal: ranks.map((rank) => normalQuantile((rank + 0.5) / size, 0, 1)),
    replicate: ranks.map((rank) => sorted[rank]),
  }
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
