import normalCdf from '@stdlib/stats-base-dists-normal-cdf'
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile'
import { quantileEnd, type Evidence, type Method } from './interval'

/** Efron (1987). */
export const bca: Method = (evidence, probability) => {
  const { sorted, se, acceleration } = evidence
  if (se === 0) return 'every replicate has the same value'
  if (typeof acceleration === 'string') return acceleration
  const below = shareBelow(evidence)
  if (below === 0 || below === 1) return 'every replicate lies on one side of the estimate'
  const bias = normalQuantile(below, 0, 1)
  const z = bias + normalQuantile(probability, 0, 1)
  const stretch = 1 - acceleration * z
  if (stretch <= 0) return 'the jackknife is too skewed for so high a level'
  const adjusted = bias + z / stretch
  const share = normalCdf(adjusted, 0, 1)
  // The share below the estimate is random too, and moves this end by `gain` times its own error.
  const gain = Math.exp((bias ** 2 - adjusted ** 2) / 2) * (1 + 1 / stretch ** 2)
  const covariance = Math.min(share, below) - share * below
  return quantileEnd(
    sorted,
    share,
    Math.max(0, share * (1 - share) + gain ** 2 * below * (1 - below) - 2 * gain * covariance),
  )
}

/** Ties count as half. A tie is often off in its last bits, since its sum was taken in another order. */
function shareBelow({ sorted, value, se }: Evidence): number {
  const typicalSpread = sorted[Math.floor(0.75 * sorted.length)] - sorted[Math.floor(0.25 * sorted.length)]
  const tolerance = 1e-9 * Math.min(se, typicalSpread || se) + 2 * Number.EPSILON * Math.abs(value)
  let halves = 0
  for (let i = 0; i < sorted.length && sorted[i] <= value + tolerance; i++)
    halves += sorted[i] < value - tolerance ? 2 : 1
  return halves / (2 * sorted.length)
}
