import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { Warning } from '@shared/contracts/warning'
import { counted, grouped, quoted } from '@shared/contracts/wording'
import { unitCount } from '../../schemes/bootstrap/scheme'
import { Trouble } from '../../statistics/estimator'
import type { Sample } from './sample'
import { countFailures, countTrouble, undefinedReason } from './troubles'

/** From the coverage study in docs/bootstrap.md. */
const FEW_ROWS = 30
const FEW_CLUSTERS = 20
const FEW_BLOCKS = 8

/** What the data and the scheme say before any replicate is drawn. */
export function designCautions(sample: Sample, analysis: BootstrapAnalysis): Warning[] {
  const { sampling, cluster, blocks, values, names, trouble } = sample
  const warnings: Warning[] = []
  const sizes = sampling.strata.subarray(1).map((end, stratum) => end - sampling.strata[stratum])
  const units = unitCount(sampling)
  const intervals = analysis.intervals ?? ['percentile', 'bca']
  const studentized = intervals.includes('studentized')
  const fixes = studentized
    ? undefined
    : [{ label: 'Add the studentized interval', change: { intervals: ['studentized', ...intervals] } }]
  const advice = studentized ? 'Prefer the studentized one.' : 'The studentized interval usually covers better.'
  const smallest = sample.plan.groups && sizes.length === 2 ? Math.min(...sizes) : units

  const missing = names.filter((_, i) => Number.isNaN(values[i]))
  if (trouble & ~Trouble.denominator && missing.length)
    warnings.push({ code: 'no-estimate', message: undefinedReason(missing, trouble) })
  if (cluster && units < FEW_CLUSTERS) {
    const message = `${quoted(cluster.name)} has only ${counted(units, 'cluster')}. With so few, most bootstrap intervals are too narrow. ${advice}`
    warnings.push({ code: 'few-clusters', message, fixes })
  } else if (blocks && units / blocks.length < FEW_BLOCKS) {
    const message =
      `The series holds only about ${counted(Math.round(units / blocks.length), 'block')} of length ` +
      `${grouped(blocks.length)}. With so few, the standard error is rough and usually too small.`
    warnings.push({ code: 'few-blocks', message })
  } else if (!blocks && !cluster && smallest < FEW_ROWS) {
    const message = `With only ${counted(smallest, 'row')}${smallest < units ? ' in a group' : ''}, most bootstrap intervals are too narrow. ${advice}`
    warnings.push({ code: 'few-rows', message, fixes })
  }
  const alone = sizes.filter((size) => size === 1).length
  if (alone) {
    const message =
      `Only one ${cluster ? 'cluster' : 'row'} lies in ${counted(alone, 'stratum or group', 'strata or groups')}. ` +
      'It is in every resample, so its uncertainty is missing from the standard error. Merge small strata.'
    warnings.push({ code: 'single-unit-stratum', message })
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
