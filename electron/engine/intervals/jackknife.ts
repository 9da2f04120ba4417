import { mean } from '../math/summaries'

/**
 * From the change in an estimate when each unit is left out, with each stratum as a sample of its own (Efron and
 * Tibshirani, 1993, equations 11.5 and 15.36). Changes below `rounding` count as none.
 */
export function jackknifeOf(
  changes: Float64Array,
  strata: Int32Array,
  rounding = 0,
): { se: number; acceleration: number | string } {
  let [variance, squares, cubes, largest] = [0, 0, 0, 0]
  for (let stratum = 0; stratum + 1 < strata.length; stratum++) {
    const own = changes.subarray(strata[stratum], strata[stratum + 1])
    if (own.length < 2) continue
    const [centre, shrink] = [mean(own), (own.length - 1) / own.length]
    for (let i = 0; i < own.length; i++) {
      const u = shrink * (centre - own[i])
      variance += (u * u) / shrink
      squares += u * u
      cubes += u * u * u
      largest = Math.max(largest, Math.abs(u))
    }
  }
  if (Number.isNaN(variance))
    return { se: NaN, acceleration: 'the estimate does not exist when some row or cluster is left out' }
  if (largest <= rounding)
    return { se: 0, acceleration: 'every jackknife value is the same, as happens with many ties' }
  return { se: Math.sqrt(variance), acceleration: cubes / (6 * squares ** 1.5) }
}
