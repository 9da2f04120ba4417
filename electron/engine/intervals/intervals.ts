import type { IntervalName } from '@shared/contracts/bootstrap/intervals'
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile'
import { bca } from './bca'
import { quantileEnd, type End, type Evidence, type Method } from './interval'

const METHODS: Record<IntervalName, Method> = {
  percentile: ({ sorted }, probability) => quantileEnd(sorted, probability),
  basic({ value, sorted }, probability) {
    const mirrored = quantileEnd(sorted, 1 - probability)
    return { ...mirrored, value: value - (mirrored.value - value) }
  },
  normal({ value, se, seError }, probability) {
    const z = normalQuantile(probability, 0, 1)
    return { value: value + z * se, error: Math.abs(z) * seError }
  },
  studentized({ value, pivots }, probability) {
    if (!pivots || !(pivots.se > 0)) return 'the data give this estimate no standard error to divide by'
    const t = quantileEnd(pivots.sorted, 1 - probability)
    if (!Number.isFinite(t.value)) return 'too many resamples have a standard error of zero'
    return { ...t, value: value - t.value * pivots.se, error: t.error * pivots.se }
  },
  bca,
}

/** Both ends, or why the interval does not exist. */
export function intervalOf(name: IntervalName, evidence: Evidence, level: number): [End, End] | string {
  if (Number.isNaN(evidence.value)) return 'the estimate itself does not exist'
  if (evidence.sorted.length < 2) return 'fewer than two replicates are valid'
  const [low, high] = [(1 - level) / 2, (1 + level) / 2].map((probability) => METHODS[name](evidence, probability))
  if (typeof low === 'string') return low
  if (typeof high === 'string') return high
  const isEmpty = name === 'studentized' && low.value === high.value
  return isEmpty ? 'nearly every resample gives the same studentized value, so it would have no width' : [low, high]
}
