import type { IntervalName } from '@shared/contracts/bootstrap/intervals'
import type { Estimate, Intervals } from '@shared/contracts/bootstrap/result'
import { distributionOf } from '../../intervals/distribution'
import type { End, Evidence } from '../../intervals/interval'
import { intervalOf } from '../../intervals/intervals'
import { finiteOrNull, mean, standardDeviation } from '../../math/summaries'
import { linearError } from '../../schemes/bootstrap/linear-error'
import { Resample } from '../../schemes/bootstrap/resample'
import type { LeftOut } from './leave-out'
import type { Replicates } from './replicate-task'
import type { Sample } from './sample'

export interface Wanted {
  intervals: IntervalName[]
  level: number
  /** How many of the estimates get their distribution drawn. */
  distributions: number
}

export interface Finding {
  estimate: Estimate
  /** Each interval's ends, or why it does not exist. */
  ends: [IntervalName, [End, End] | string][]
}

export function findingsOf(sample: Sample, replicates: Replicates, leftOut: LeftOut[], wanted: Wanted): Finding[] {
  const { regression, group } = sample
  const errors = replicates.errors.length ? originalErrors(sample) : undefined
  return sample.names.map((name, i) => {
    const value = sample.values[i]
    const valid = withoutNaN(replicates.values[i])
    const sorted = valid.toSorted()
    const se = standardDeviation(valid)
    const { acceleration = 'blocks have no jackknife', jackknife } = leftOut.at(i) ?? {}
    const evidence: Evidence = { value, sorted, se, seError: errorOfSe(valid, se), acceleration }
    if (errors) {
      const pivots = replicates.values[i].map((other, at) =>
        other === value ? 0 : (other - value) / replicates.errors[i][at],
      )
      // The standard error among a resample's blocks estimates the bootstrap's own.
      evidence.pivots = { se: sample.blocks ? se : errors[i], sorted: withoutNaN(pivots).sort() }
    }
    const ends: Finding['ends'] = wanted.intervals.map((interval) => [
      interval,
      intervalOf(interval, evidence, wanted.level),
    ])
    const estimate: Estimate = {
      name,
      group,
      value: finiteOrNull(value),
      bias: finiteOrNull(mean(valid) - value),
      se: valid.length > 1 ? finiteOrNull(se) : null,
      valid: valid.length,
      intervals: eachEnd(ends, (end) => end.value),
      monteCarlo: { se: finiteOrNull(evidence.seError), intervals: eachEnd(ends, (end) => end.error) },
      jackknife,
      textbookSe: regression && finiteOrNull(value * 0 + regression.textbookErrors[i]),
      oddsRatio: regression?.logistic
        ? { value: finiteOrNull(Math.exp(value)), intervals: eachEnd(ends, (end) => Math.exp(end.value)) }
        : undefined,
      distribution:
        i < wanted.distributions && valid.length > 1 && Number.isFinite(se)
          ? distributionOf(valid, sorted, wanted.level)
          : undefined,
    }
    return { estimate, ends }
  })
}

export function withoutNaN(values: Float64Array): Float64Array {
  const kept = new Float64Array(values.length)
  let count = 0
  for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) kept[count++] = values[i]
  return kept.subarray(0, count)
}

function eachEnd(ends: Finding['ends'], read: (end: End) => number): Intervals {
  const entries = ends.map(([name, found]) => {
    const pair = typeof found === 'string' ? [NaN] : found.map(read)
    return [name, pair.every(Number.isFinite) ? pair : null]
  })
  return Object.fromEntries(entries)
}

/** Efron and Tibshirani (1993), equation 19.7. */
function errorOfSe(valid: Float64Array, se: number): number {
  if (se === 0) return 0
  const centre = mean(valid)
  let fourths = 0
  for (let i = 0; i < valid.length; i++) {
    const z = (valid[i] - centre) / se
    fourths += z * z * z * z
  }
  return se * Math.sqrt(Math.max(0, fourths / valid.length - 1) / (4 * valid.length))
}

/** The delta-method standard errors on the original data. */
export function originalErrors({ estimator, sampling }: Sample): number[] {
  const whole = new Resample(sampling.rows)
  const { clusters, rows } = sampling
  if (clusters) {
    const runs = new Int32Array(2 * (clusters.length - 1)).map((_, at) => clusters[(at + 1) >> 1])
    whole.setRuns(runs, clusters.length - 1, rows)
  }
  return estimator.influences(whole).map((influence) => linearError(influence, whole, sampling))
}
