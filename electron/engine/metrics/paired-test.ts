import tCdf from '@stdlib/stats-base-dists-t-cdf'
import tQuantile from '@stdlib/stats-base-dists-t-quantile'
import type { Comparison } from '@shared/contracts/prediction/result'
import { dot, rescale } from '../math/matrix'
import { finiteOrNull, mean, standardDeviation } from '../math/summaries'
import { errorOf, pool } from './estimate'
import type { Metric } from './metric'
import { tallyAt, type Tallies } from './tallies'

/**
 * The corrected resampled t-test of Nadeau and Bengio (2003) for column a minus column b. Training sets overlap, so
 * the variance of the J differences is scaled by 1/J + `testShare` (rows tested over rows trained on), not by 1/J.
 */
export function pairedTest(
  tallies: Tallies,
  [a, b]: [number, number],
  metric: Metric,
  testShare: number,
): Omit<Comparison, 'label' | 'against'> | undefined {
  const differences = lossDifferences(tallies, a, b)
  if (differences.length === 0) return undefined
  const lossGap = mean(differences)
  const other = pool(tallies, b)
  const difference = errorOf({ ...other, loss: Math.max(0, other.loss + lossGap) }, metric) - errorOf(other, metric)
  if (!Number.isFinite(difference)) return undefined
  const scale = difference === 0 ? (metric.slope?.(other.loss, other.variance) ?? 1) : Math.abs(difference / lossGap)
  const se = scale * standardDeviation(differences) * Math.sqrt(1 / differences.length + testShare)
  const df = differences.length - 1
  // Two ways to the same fit differ only by rounding, and so do not differ.
  if (!(se > 1e-10 * scale * other.loss))
    return { difference, se: finiteOrNull(se), interval: null, t: null, df, pValue: null }
  const t = difference / se
  const margin = tQuantile(0.975, df) * se
  return {
    difference,
    se,
    interval: [difference - margin, difference + margin],
    t,
    df,
    pValue: 2 * tCdf(-Math.abs(t), df),
  }
}

/** For each split that both were scored in. A larger fold pulls further from the mean, as it does in the error. */
function lossDifferences(tallies: Tallies, a: number, b: number): Float64Array {
  const splits = scoredInBoth(tallies, a, b)
  const [differences, counts, gaps] = [0, 1, 2].map(() => new Float64Array(splits.length))
  let strata = 0
  for (let stratum = 0; stratum < tallies.strata; stratum++) {
    for (let i = 0; i < splits.length; i++) {
      const own = tallyAt(tallies, a, splits[i], stratum)
      counts[i] = tallies.losses[own]
      gaps[i] = tallies.losses[own + 1] - tallies.losses[tallyAt(tallies, b, splits[i], stratum) + 1]
    }
    const usualCount = mean(counts)
    if (!(usualCount > 0)) continue
    strata++
    const overall = dot(gaps, counts) / splits.length / usualCount
    for (let i = 0; i < splits.length; i++) differences[i] += overall + (counts[i] / usualCount) * (gaps[i] - overall)
  }
  return rescale(differences, 0, 1 / strata)
}

function scoredInBoth(tallies: Tallies, a: number, b: number): Int32Array {
  const splits = new Int32Array(tallies.splits)
  let count = 0
  for (let split = 0; split < tallies.splits; split++)
    if (rowsIn(tallies, a, split) > 0 && rowsIn(tallies, b, split) > 0) splits[count++] = split
  return splits.subarray(0, count)
}

function rowsIn(tallies: Tallies, column: number, split: number): number {
  let rows = 0
  for (let stratum = 0; stratum < tallies.strata; stratum++)
    rows += tallies.losses[tallyAt(tallies, column, split, stratum)]
  return rows
}
