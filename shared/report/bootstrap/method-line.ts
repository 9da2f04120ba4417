import type { BootstrapResult } from '../../contracts/bootstrap/result'
import type { BootstrapSchemeType } from '../../contracts/bootstrap/schemes'
import { describeStatistic } from '../../contracts/bootstrap/statistics'
import { counted, grouped, listed, quoted } from '../../contracts/wording'
import { joined, rowsPhrase, seedPhrase } from '../phrases'
import { total } from '../total'
import { changesOf } from './naming'

const DRAWN: Record<BootstrapSchemeType, string> = {
  rows: 'rows drawn with replacement',
  block: 'non-overlapping blocks of length',
  'moving-block': 'moving blocks of length',
  'circular-block': 'circular blocks of length',
  stationary: 'stationary blocks of mean length',
  residual: 'residuals drawn with replacement',
  wild: 'residuals with random signs',
  parametric: 'responses simulated from the fitted model',
}

/** Such as "10,000 replicates of rows drawn with replacement". */
export function replicatesPhrase({ analysis: { scheme, statistic }, replicates, samples }: BootstrapResult): string {
  const lengths = [...new Set(samples.flatMap(({ blocks }) => blocks?.length ?? []))].sort((a, b) => a - b)
  const { cluster, strata } = scheme.type === 'rows' ? scheme : { cluster: undefined, strata: undefined }
  const clusters = total(samples.map((sample) => sample.clusters ?? 0))
  const drawn = cluster
    ? `${counted(clusters, 'cluster')} of ${cluster} drawn with replacement`
    : `${DRAWN[scheme.type]} ${listed(lengths.map(grouped))}`
  const compared = describeStatistic(statistic).fields.find(({ twoValues }) => twoValues)?.value as string | undefined
  const apart = new Set([strata, scheme.type === 'rows' && !cluster ? compared : undefined])
  const within = [...apart].filter((name) => name !== undefined).map(quoted)
  const where = within.length ? ` within each ${within.length > 1 ? 'combination' : 'value'} of ${listed(within)}` : ''
  return `${counted(replicates, 'replicate')} of ${drawn.trim()}${where}`
}

export function methodOf(result: BootstrapResult): string {
  const { analysis, positive } = result
  const { scheme, by, changes, series } = analysis
  const parts = [
    rowsPhrase(result),
    by && `split by ${by}`,
    scheme.orderBy && `in order of ${scheme.orderBy}`,
    changes && `as ${changesOf(result)}`,
    series && (series === 'one' ? 'as one series' : 'with each group a series'),
    positive && `positive class ${quoted(positive)}`,
    replicatesPhrase(result),
    seedPhrase(result),
  ]
  return joined(parts, ' · ')
}
