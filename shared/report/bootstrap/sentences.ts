import { intervalNoun } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult, Estimate } from '../../contracts/bootstrap/result'
import type { BootstrapSchemeType } from '../../contracts/bootstrap/schemes'
import { describeStatistic } from '../../contracts/bootstrap/statistics'
import { counted, grouped, inSentence, listed, quoted } from '../../contracts/wording'
import { formatFixed, formatWithin, rowsPhrase } from '../format'
import { total } from '../total'
import { isIntercept, labelOf, leadingInterval, levelOf } from './naming'
import { areAlike, formatOdds } from './number-formats'

export function summaryOf(result: BootstrapResult): string[] {
  const known = result.estimates.filter((estimate) => estimate.value !== null && !isIntercept(estimate))
  if (known.length === 1) return oneEstimate(result, known[0])
  if (known.length === 0) return ['Only the intercept could be estimated.']
  return known[0].textbookSe === undefined ? severalEstimates(result, known) : severalCoefficients(result, known)
}

/** "The mean of mpg", to open a sentence. */
export function subjectOf(name: string): string {
  return `The ${inSentence(name)}`
}

function oneEstimate(result: BootstrapResult, estimate: Estimate): string[] {
  const { name, value, se, textbookSe, oddsRatio, group } = estimate
  const typed = result.analysis.statistic.type === 'formula'
  const subject = textbookSe !== undefined ? `The coefficient of ${name}` : typed ? name : subjectOf(name)
  const error = se === null ? '' : `, with a standard error of ${formatWithin(se, se)}`
  const first = `${subject}${group === undefined ? '' : ` for ${group}`} is ${formatWithin(value ?? 0, se)}${error}.`
  const interval = leadingInterval(result, estimate)
  if (!interval) return [first]
  const odds = oddsRatio?.intervals[interval.name]?.map(formatOdds).join(' to ')
  const range = interval.ends.map((end) => formatWithin(end, se)).join(' to ')
  const second = `Its ${levelOf(result)} ${intervalNoun(interval.name)} interval runs from ${range}`
  return [first, `${second}${odds ? `, or odds ratios of ${odds}` : ''}.`]
}

function severalEstimates(result: BootstrapResult, estimates: Estimate[]): string[] {
  if (!areAlike(estimates) && estimates[0].group === undefined) {
    const more = estimates.length > 2 ? [`The table has the other ${counted(estimates.length - 2, 'estimate')}.`] : []
    return [...estimates.slice(0, 2).map((estimate) => oneEstimate(result, estimate)[0]), ...more]
  }
  const byValue = estimates.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0))
  const sameName = estimates.every(({ name }) => name === estimates[0].name)
  const [lowest, highest] = [byValue[0], byValue[byValue.length - 1]].map((estimate) => {
    const value = formatWithin(estimate.value ?? 0, estimate.se)
    const range = leadingInterval(result, estimate)
      ?.ends.map((end) => formatWithin(end, estimate.se))
      .join(' to ')
    return `${value}${range ? ` (${levelOf(result)} interval ${range})` : ''} for ${sameName ? estimate.group : labelOf(estimate)}`
  })
  const typed = result.analysis.statistic.type === 'formula'
  const subject = sameName
    ? `${typed ? estimates[0].name : subjectOf(estimates[0].name)} runs`
    : `The ${grouped(estimates.length)} estimates run`
  return [`${subject} from ${lowest} to ${highest}.`]
}

function severalCoefficients(result: BootstrapResult, slopes: Estimate[]): string[] {
  const clear = slopes.filter((slope) => {
    const [low, high] = leadingInterval(result, slope)?.ends ?? [0, 0]
    return low > 0 || high < 0
  })
  const level = levelOf(result)
  const which =
    clear.length < slopes.length
      ? `${clear.length} of the ${slopes.length} terms: ${listed(clear.map(labelOf))}`
      : listed(clear.map(labelOf))
  const first =
    clear.length === 0
      ? `The ${level} interval of every coefficient, the intercept aside, includes zero.`
      : `The ${level} interval excludes zero for ${which}.`
  const ratios = slopes.flatMap(({ se, textbookSe }) => (se && textbookSe ? [se / textbookSe] : []))
  if (ratios.length === 0) return [first]
  const range = [...new Set([Math.min(...ratios), Math.max(...ratios)].map((ratio) => formatFixed(ratio, 2)))]
  return [first, `Their bootstrap standard errors are ${range.join(' to ')} times the textbook ones.`]
}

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
  const within = [strata, scheme.type === 'rows' && !cluster ? compared : undefined].filter(
    (name) => name !== undefined,
  )
  return `${counted(replicates, 'replicate')} of ${drawn.trim()}${within.length ? ` within ${listed(within)}` : ''}`
}

export function methodOf(result: BootstrapResult): string {
  const { analysis, rows, positive } = result
  const { scheme, by, changes, seed, generator } = analysis
  const parts = [
    rowsPhrase(rows),
    by && `split by ${by}`,
    scheme.orderBy && `in order of ${scheme.orderBy}`,
    changes && `as ${changes.replace('-', ' ')}`,
    positive && `positive class ${quoted(positive)}`,
    replicatesPhrase(result),
    `seed ${seed}${generator === 'r' ? ' as in R' : ''}`,
  ]
  return parts.filter(Boolean).join(' · ')
}
