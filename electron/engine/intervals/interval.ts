import { quantileOfSorted } from '../math/summaries'

/** What the intervals of one estimate are made from. */
export interface Evidence {
  value: number
  /** The valid replicates, upwards. */
  sorted: Float64Array
  se: number
  /** The Monte Carlo error of `se`. */
  seError: number
  /** For BCa: the acceleration, or why there is none. */
  acceleration: number | string
  /** For the studentized interval: the delta-method standard error, and each replicate's t, upwards. */
  pivots?: { se: number; sorted: Float64Array }
}

export interface End {
  value: number
  /** How much it would vary from seed to seed. */
  error: number
  /** The share of the replicates that lie beyond it, where it is read from them. */
  tail?: number
}

/** The end that the true value should fall below with this probability, or why it does not exist. */
export type Method = (evidence: Evidence, probability: number) => End | string

/** `variance` is that of the share of replicates below it, times their number. */
export function quantileEnd(
  sorted: Float64Array,
  probability: number,
  variance = probability * (1 - probability),
): End {
  const spread = Math.sqrt(variance / sorted.length)
  // The slope of the quantile function, over enough replicates to be steady.
  const reach = Math.max(2 * spread, 1 / sorted.length)
  const [low, high] = [Math.max(0, probability - reach), Math.min(1, probability + reach)]
  const slope = (quantileOfSorted(sorted, high) - quantileOfSorted(sorted, low)) / (high - low)
  return {
    value: quantileOfSorted(sorted, probability),
    error: slope * spread,
    tail: Math.min(probability, 1 - probability),
  }
}
