import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { Blocks } from '@shared/contracts/bootstrap/result'
import { finiteOrNull, standardDeviation, sum } from '../../math/summaries'
import type { Runner } from '../runner'
import { withoutNaN } from './estimates'
import { costOfReplicate, replicateWork, seriesFor } from './replicates'
import type { Sample } from './sample'

const FACTORS = [1 / 4, 1 / 2, Math.SQRT1_2, 1, Math.SQRT2, 2, 4]
/** The short runs together cost about this much, within the limits on their replicates. */
const BUDGET = 3e6
const [FEWEST, MOST] = [100, 2000]

/** The standard error of one estimate at lengths around the chosen one. */
export async function seByLength(
  sample: Sample,
  analysis: BootstrapAnalysis,
  run: Runner,
): Promise<Blocks['seByLength']> {
  const { blocks, rows } = sample.sampling
  if (!blocks) return undefined
  const around = [
    ...FACTORS.map((factor) => Math.round(factor * blocks.length)),
    ...(blocks.length < 3 ? [3, 6, 12] : []),
  ]
  const lengths = [...new Set(around)]
    .filter((length) => length === blocks.length || (length >= 1 && length <= rows / 2))
    .sort((a, b) => a - b)
  const variants = lengths.map((length) => ({
    ...sample,
    sampling: { ...sample.sampling, blocks: { ...blocks, length } },
  }))
  const cost = sum(variants.map(costOfReplicate))
  const replicates = Math.min(analysis.scheme.replicates, MOST, Math.max(FEWEST, 100 * Math.round(BUDGET / cost / 100)))
  const series = variants.map((variant) => seriesFor(variant, 0, replicates, false))
  await run({ ...replicateWork(analysis, series, cost), stage: 'Trying other block lengths' })
  // A slope says more than an intercept.
  const shown = sample.regression ? 1 : 0
  const se = series.map((one) => finiteOrNull(standardDeviation(withoutNaN(one.replicates.values[shown])) || NaN))
  return { estimate: sample.names[shown], replicates, lengths, se }
}
