import { intervalNoun } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult, Estimate } from '../../contracts/bootstrap/result'
import { grouped, inSentence, listed } from '../../contracts/wording'
import { formatFixed, formatWithin } from '../format'
import { subjectOf } from '../phrases'
import { changesOf, isIntercept, leadingInterval, levelOf } from './naming'
import { areAlike, formatOdds } from './number-formats'

export function summaryOf(result: BootstrapResult): string[] {
  const changes = changesOf(result)
  return [...findings(result), ...(changes ? [`This describes the ${changes}, not the values themselves.`] : [])]
}

function findings(result: BootstrapResult): string[] {
  const known = result.estimates.filter((estimate) => estimate.value !== null && !isIntercept(estimate))
  if (known.length === 1) return oneEstimate(result, known[0])
  if (known.length === 0) return ['Only the intercept could be estimated.']
  return known[0].textbookSe === undefined ? severalEstimates(result, known) : severalCoefficients(result, known)
}

function subject({ analysis }: BootstrapResult, { name, textbookSe }: Estimate): string {
  if (textbookSe !== undefined) return `The coefficient of ${name}`
  return analysis.statistic.type === 'formula' ? name : subjectOf(name)
}

/** " for Adelie", or nothing. A code alone would read as an estimate, so it comes with its column. */
function forGroup({ analysis }: BootstrapResult, { group }: Estimate, preposition = 'for'): string {
  if (group === undefined) return ''
  return ` ${preposition} ${Number.isFinite(Number(group)) ? `${analysis.by} ` : ''}${group}`
}

function rangeOf(ends: [number, number], { se }: Estimate): string {
  return ends.map((end) => formatWithin(end, se)).join(' to ')
}

function oneEstimate(result: BootstrapResult, estimate: Estimate): string[] {
  const { value, se, oddsRatio } = estimate
  const error = se === null ? '' : `, with a standard error of ${formatWithin(se, se)}`
  const first = `${subject(result, estimate)}${forGroup(result, estimate)} is ${formatWithin(value ?? 0, se)}${error}.`
  const interval = leadingInterval(result, estimate)
  if (!interval) return [first]
  const odds = oddsRatio?.intervals[interval.name]?.map(formatOdds).join(' to ')
  const second = `Its ${levelOf(result)} ${intervalNoun(interval.name)} interval runs from ${rangeOf(interval.ends, estimate)}`
  return [first, `${second}${odds ? `, or odds ratios of ${odds}` : ''}.`]
}

function severalEstimates(result: BootstrapResult, estimates: Estimate[]): string[] {
  const [first] = estimates
  const count = grouped(estimates.length)
  const sameName = estimates.every(({ name }) => name === first.name)
  if (!sameName && !areAlike(estimates)) {
    const more = estimates.length > 2 ? [`The table has all ${count} estimates.`] : []
    return [...estimates.slice(0, 2).map((estimate) => oneEstimate(result, estimate)[0]), ...more]
  }
  const byValue = estimates.toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0))
  const [lowest, highest] = [byValue[0], byValue[byValue.length - 1]].map((estimate) => {
    const ends = leadingInterval(result, estimate)?.ends
    const range = ends ? ` (${levelOf(result)} interval ${rangeOf(ends, estimate)})` : ''
    const which = sameName ? '' : ` for the ${inSentence(estimate.name)}`
    return `${formatWithin(estimate.value ?? 0, estimate.se)}${range}${which}${forGroup(result, estimate, sameName ? 'for' : 'in')}`
  })
  return [`${sameName ? `${subject(result, first)} runs` : `The ${count} estimates run`} from ${lowest} to ${highest}.`]
}

function severalCoefficients(result: BootstrapResult, slopes: Estimate[]): string[] {
  const ratios = slopes.flatMap(({ se, textbookSe }) => (se && textbookSe ? [se / textbookSe] : []))
  const range = [...new Set([Math.min(...ratios), Math.max(...ratios)].map((ratio) => formatFixed(ratio, 2)))]
  const errors = `The terms’ bootstrap standard errors are ${range.join(' to ')} times the textbook ones.`
  return [clearOfZero(result, slopes), ...(ratios.length ? [errors] : [])]
}

/** A term with no interval is not known to include zero, nor to exclude it. */
function clearOfZero(result: BootstrapResult, slopes: Estimate[]): string {
  const level = levelOf(result)
  const judged = slopes.flatMap((slope) => {
    const ends = leadingInterval(result, slope)?.ends
    return ends ? [{ label: slope.name + forGroup(result, slope, 'in'), isClear: ends[0] > 0 || ends[1] < 0 }] : []
  })
  if (judged.length === 0) return `The ${level} interval is undefined for every term.`
  const clear = judged.filter(({ isClear }) => isClear).map(({ label }) => label)
  const having = judged.length < slopes.length ? ' with an interval' : ''
  if (clear.length === 0) return `The ${level} interval includes zero for every term${having}, the intercept aside.`
  const share =
    clear.length < judged.length ? `${grouped(clear.length)} of the ${grouped(judged.length)} terms${having}: ` : ''
  return `The ${level} interval excludes zero for ${share}${listed(clear)}.`
}
