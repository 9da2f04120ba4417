import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { Warning } from '@shared/contracts/warning'
import { counted, grouped } from '@shared/contracts/wording'
import { sum } from '../../math/summaries'
import { Trouble } from '../../statistics/estimator'
import type { Sample } from './sample'
import { countFailures, countTrouble, undefinedReason } from './troubles'

/** What the data and the scheme say before any replicate is drawn. */
export function designCautions(sample: Sample, analysis: BootstrapAnalysis): Warning[] {
  const { sampling, cluster, values, names, trouble } = sample
  const warnings: Warning[] = []
  const sizes = sampling.strata.subarray(1).map((end, stratum) => end - sampling.strata[stratum])
  const missing = names.filter((_, i) => Number.isNaN(values[i]))
  if (trouble & ~Trouble.denominator && missing.length) {
    warnings.push({ code: 'no-estimate', message: undefinedReason(missing, trouble) })
  }
  const alone = sizes.filter((size) => size === 1).length
  if (alone) {
    const message =
      `Only one ${cluster ? 'cluster' : 'row'} lies in ${counted(alone, 'stratum or group', 'strata or groups')}. ` +
      'It is in every resample, so its uncertainty is missing from the standard error. Merge small strata.'
    warnings.push({ code: 'single-unit-stratum', message })
  }
  // A stratum of m units gives (m − 1) / m of its true variance.
  const shrinkage = Math.sqrt(1 - sizes.length / sum(sizes))
  if (!alone && sizes.length > 2 && shrinkage < 0.9) {
    const message =
      `The strata hold so few ${cluster ? 'clusters' : 'rows'} that standard errors and intervals come out at about ` +
      `${Math.round(100 * shrinkage)}% of their true size. Merge strata, or leave them out.`
    warnings.push({ code: 'small-strata', message })
  }
  if (analysis.scheme.type === 'wild' && sampling.model?.errors?.residuals.some(Number.isNaN)) {
    const message =
      'The fit passes exactly through a row with leverage 1, such as the only one of its level. It has no residual ' +
      'to flip, so the coefficients that rest on it look surer than they are. Merge rare levels.'
    warnings.push({ code: 'leverage-one', message })
  }
  return warnings
}

/** What went wrong in the replicates. */
export function replicateCautions({ names, values }: Sample, troubles: Uint8Array): Warning[] {
  const share = (count: number): string => `${grouped(count)} of ${counted(troubles.length, 'replicate')}`
  const which = names.length > 1 ? 'some estimates do' : 'the estimate does'
  const warnings = countFailures(troubles).map(({ code, reason, count }) => ({
    code,
    message: `In ${share(count)} ${which} not exist, because ${reason}. Standard errors and intervals use the valid replicates only.`,
  }))
  const flips = countTrouble(troubles, Trouble.denominator)
  if (flips && !values.every(Number.isNaN)) {
    const message =
      `A denominator changed sign in ${share(flips)}, so it can be as near zero as you like. The standard error ` +
      'of such a ratio means little, and its true interval may be unbounded. Consider a difference in its place.'
    warnings.push({ code: 'denominator-near-zero', message })
  }
  return warnings
}
