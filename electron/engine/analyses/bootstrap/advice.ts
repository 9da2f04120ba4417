import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { IntervalName } from '@shared/contracts/bootstrap/intervals'
import type { Warning } from '@shared/contracts/warning'
import { counted, grouped, quoted, quotedList } from '@shared/contracts/wording'
import { unitCount } from '../../schemes/bootstrap/scheme'
import { SUMMARIES } from '../../statistics/summaries/summaries'
import { originalErrors } from './estimates'
import type { Sample } from './sample'

const FEW_ROWS = 30
const FEW_CLUSTERS = 20
const FEW_BLOCKS = 20
/** A standard error this many times too small brings a 95% interval down to about 87%. */
const UNEVEN_SPREAD = 1.3

/** Follows the coverage study in docs/bootstrap.md. */
export function coverageAdvice(sample: Sample, analysis: BootstrapAnalysis, intervals: IntervalName[]): Warning[] {
  const { recipe } = sample
  const hasQuantile = recipe.kind === 'formulas' && recipe.summaries.some(({ name }) => SUMMARIES[name].probability)
  const warnings = unevenSpread(sample, analysis)
  if (hasQuantile && intervals.includes('basic')) {
    const message = 'For medians and other quantiles the basic interval covers poorly. Prefer the percentile one.'
    warnings.push({ code: 'basic-for-quantile', message })
  }
  const few = scarcity(sample)
  if (!few) return warnings
  const message = `${few.message} With so few, most bootstrap intervals are too narrow.`
  if (hasQuantile) return [...warnings, { code: few.code, message }]
  const fix = { label: 'Add the studentized interval', change: { intervals: [...intervals, 'studentized'] } }
  const fixes = intervals.includes('studentized') ? undefined : [fix]
  return [...warnings, { code: few.code, message: `${message} The studentized one usually covers best.`, fixes }]
}

function scarcity({ sampling, cluster, blocks, plan }: Sample): Warning | undefined {
  const units = unitCount(sampling)
  if (cluster) {
    const message = `${quoted(cluster.name)} has only ${counted(units, 'cluster')}.`
    return units < FEW_CLUSTERS ? { code: 'few-clusters', message } : undefined
  }
  if (blocks) {
    const count = Math.round(units / blocks.length)
    const message = `The series holds only about ${counted(count, 'block')} of length ${grouped(blocks.length)}.`
    return count < FEW_BLOCKS ? { code: 'few-blocks', message } : undefined
  }
  const { strata } = sampling
  const smallest = plan.groups && strata.length === 3 ? Math.min(strata[1], units - strata[1]) : units
  const message = `${smallest < units ? 'One group has' : 'There are'} only ${counted(smallest, 'row')}.`
  return smallest < FEW_ROWS ? { code: 'few-rows', message } : undefined
}

/** Compares the textbook standard errors, which these schemes reproduce, with the sandwich ones. */
function unevenSpread(sample: Sample, { scheme }: BootstrapAnalysis): Warning[] {
  const { regression, names } = sample
  if (!regression || regression.logistic || (scheme.type !== 'residual' && scheme.type !== 'parametric')) return []
  const sandwich = originalErrors(sample)
  const understated = names.filter((_, i) => sandwich[i] > UNEVEN_SPREAD * regression.textbookErrors[i])
  if (understated.length === 0) return []
  const message =
    `The spread of the residuals varies with the predictors, which the ${scheme.type} scheme ignores, so it ` +
    `understates the standard error of ${quotedList(understated)}. Use the wild scheme.`
  return [
    {
      code: 'uneven-spread',
      message,
      fixes: [{ label: 'Use the wild scheme', change: { scheme: { ...scheme, type: 'wild' } } }],
    },
  ]
}
