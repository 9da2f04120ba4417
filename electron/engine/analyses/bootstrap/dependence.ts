import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { Warning } from '@shared/contracts/warning'
import { quoted } from '@shared/contracts/wording'
import { gather } from '../../math/arrays'
import { mean, sumOfSquares } from '../../math/summaries'
import { autocorrelations } from '../../schemes/bootstrap/block-length'
import { isRepeatedSubject, namesClusters, straddles } from '../../table/subjects'
import { alongTime } from './along-time'
import { seriesOf } from './choose-blocks'
import { orderWarnings } from './order-warnings'
import type { Sample } from './sample'

/** Rows of one subject that are drawn as if they were independent. */
export function subjectWarnings({ scope, cluster, blocks }: Sample, { scheme, by }: BootstrapAnalysis): Warning[] {
  if (blocks) return []
  const strata = scheme.type === 'rows' ? scheme.strata : undefined
  const subject = scope
    .where((column) => ![by, strata, cluster?.name].includes(column.name) && namesClusters(column))
    .find((column) => isRepeatedSubject(column) && (!cluster || straddles(column, cluster)))
  if (!subject) return []
  const message =
    `${quoted(subject.name)} looks like a subject’s identifier, but a subject’s rows were drawn as if they were ` +
    'independent, so the intervals may be far too narrow. Draw whole subjects as clusters.'
  const change = {
    scheme: { type: 'rows', replicates: scheme.replicates, strata, cluster: subject.name },
    generator: 'default',
  }
  return [{ code: 'repeated-subjects', message, fixes: [{ label: `Keep each ${subject.name} together`, change }] }]
}

/** What the order in time says about the scheme. */
export function dependenceWarnings(sample: Sample, analysis: BootstrapAnalysis): Warning[] {
  const { scope, blocks, cluster } = sample
  const warnings = orderWarnings(scope.order, analysis.scheme)
  const along = cluster ? undefined : alongTime(scope, sample.rows)
  if (!along) return warnings
  const { time, rows, steps, isSeries, noise, preface } = along
  const series = seriesOf(sample, rows)
    .slice(0, !isSeries && sample.recipe.kind !== 'formulas' ? 1 : undefined)
    .filter(({ name }) => name !== time.column?.name)
    .map((one) => ({ ...one, lagOne: along.lagOneOf(one.values) }))

  const drifting = series.find(({ values, lagOne }) => drifts(values, lagOne))
  if (drifting && new Set(drifting.values).size > 2) {
    const canReturn = series.every(({ values }) => values.every((value) => value > 0))
    warnings.push({
      code: 'trend',
      message:
        `${preface}${quoted(drifting.name)} trends or wanders, as raw prices do, so it has no stable level. Blocks ` +
        'do not rescue such a series, and the intervals are too narrow. Analyse its differences or returns.',
      fixes: analysis.changes
        ? undefined
        : [
            { label: 'Use differences', change: { changes: 'differences' } },
            ...(canReturn ? [{ label: 'Use returns', change: { changes: 'returns' } }] : []),
          ],
    })
  }
  const dependent = series.find(({ lagOne }) => Math.abs(lagOne) > noise)
  if (dependent && !blocks && residualsDepend(sample, rows, steps, noise)) {
    const scheme = { type: 'stationary', replicates: analysis.scheme.replicates, orderBy: time.column?.name }
    warnings.push({
      code: 'autocorrelated',
      message:
        `${preface}${quoted(dependent.name)} is autocorrelated (${dependent.lagOne.toFixed(2)} at lag 1), but this ` +
        'scheme takes the rows to be independent, so the standard errors may be far off. Resample blocks.',
      fixes: [{ label: 'Use blocks', change: { scheme, generator: 'default', intervals: null } }],
    })
  }
  return warnings
}

/** A regression whose terms account for the dependence, as lags may, leaves independent residuals. */
function residualsDepend(
  { regression, rows, scope }: Sample,
  ordered: Int32Array,
  steps: Float64Array,
  noise: number,
): boolean {
  if (!regression) return true
  const byRow = new Float64Array(scope.rows)
  regression.residuals.forEach((residual, i) => (byRow[rows[i]] = residual))
  return Math.abs(autocorrelations(gather(byRow, ordered), steps, 1)(1)) > noise
}

/** A unit root that the Dickey–Fuller statistic n(ρ − 1) cannot rule out, or a line that explains half the variance. */
function drifts(values: Float64Array, lagOne: number): boolean {
  const size = values.length
  if (Number.isNaN(lagOne)) return false
  if (lagOne > 0.75 && size * (1 - lagOne) < 20) return true
  const centre = mean(values)
  let withTime = 0
  for (let i = 0; i < size; i++) withTime += (i - (size - 1) / 2) * (values[i] - centre)
  return withTime ** 2 > 0.5 * sumOfSquares(values, centre) * ((size ** 3 - size) / 12)
}
