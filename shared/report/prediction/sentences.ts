import type { PredictionAnalysis } from '../../contracts/prediction/analysis'
import { METRICS } from '../../contracts/prediction/metrics'
import { describeModel } from '../../contracts/prediction/models'
import type { ErrorEstimate, PredictionResult } from '../../contracts/prediction/result'
import type { SchemeOf, SchemeType } from '../../contracts/prediction/schemes'
import { counted, grouped, quoted } from '../../contracts/wording'
import { formatNumber, formatPercent, formatWithin, rowsPhrase } from '../format'

const repeated = (repeats: number): string => (repeats > 1 ? `, repeated ${grouped(repeats)} times` : '')
const together = (group?: string): string => (group === undefined ? '' : `, with each ${quoted(group)} kept together`)

const SCHEME_PHRASES: { [Type in SchemeType]: (scheme: SchemeOf<Type>) => string } = {
  'k-fold': ({ folds, repeats, group, stratify }) =>
    `${stratify ? 'stratified ' : ''}${folds}-fold cross-validation${together(group)}${repeated(repeats)}`,
  holdout: ({ fraction, repeats, group, stratify }) =>
    `a ${stratify ? 'stratified ' : ''}holdout that trains on ${formatPercent(fraction)} of the rows${together(group)}${repeated(repeats)}`,
  'leave-one-out': ({ group }) => `leave-one-out cross-validation${together(group)}`,
  column: ({ column }) => `cross-validation on the folds in ${quoted(column)}`,
  'rolling-origin': ({ initial = 0, horizon = 0, gap, window, orderBy }) =>
    [
      `rolling origin${orderBy === undefined ? '' : ` by ${quoted(orderBy)}`} from the first ${counted(initial, 'row')}`,
      `testing ${grouped(horizon)} at a time`,
      ...(gap ? [`after a gap of ${grouped(gap)}`] : []),
      ...(window ? [`training on the latest ${grouped(window)}`] : []),
    ].join(', '),
  bootstrap: ({ replicates, group }) => `${counted(replicates, 'bootstrap resample')}${together(group)}`,
}

export function schemePhrase<Type extends SchemeType>(scheme: SchemeOf<Type> & { type: Type }): string {
  return SCHEME_PHRASES[scheme.type](scheme)
}

/** Whether the seed matters. */
export function isRandom({
  scheme,
  nested,
  interval,
}: Pick<PredictionAnalysis, 'scheme' | 'nested' | 'interval'>): boolean {
  return 'repeats' in scheme || 'replicates' in scheme || Boolean(nested ?? interval)
}

export function methodLine({ analysis, rows, classes, positive = '' }: PredictionResult): string {
  const { scheme, screen, impute, seed, generator, threshold, model } = analysis
  const cutoff = [model].flat().every((spec) => describeModel(spec).lacksProbabilities) ? '' : ` above ${threshold}`
  return [
    rowsPhrase(rows),
    schemePhrase(scheme),
    ...(screen ? [`screened to ${counted(screen.keep, 'predictor')} in each training set`] : []),
    ...(impute ? ['missing predictors filled in from each training set'] : []),
    ...(classes?.length === 2 ? [`positive class ${quoted(positive)}${cutoff}`] : []),
    ...(isRandom(analysis) ? [`seed ${seed}${generator === 'r' ? ' as in R' : ''}`] : []),
  ].join(' · ')
}

/** "Cross-validated", "Out-of-bag" or "Held-out". */
export function estimateName({ analysis: { scheme } }: PredictionResult): string {
  return scheme.type === 'bootstrap' ? 'Out-of-bag' : scheme.type === 'holdout' ? 'Held-out' : 'Cross-validated'
}

function withSe({ error, se }: ErrorEstimate): string {
  if (error === null) return 'unknown'
  return se === null ? formatNumber(error) : `${formatWithin(error, se)} (standard error ${formatWithin(se, se)})`
}

export function summarySentences(result: PredictionResult): string[] {
  const { candidates, best, oneSe, baseline, nested, interval, analysis } = result
  const { noun, higherIsBetter } = METRICS[result.metric]
  const measure = `${estimateName(result).toLowerCase()} ${noun}`
  const against =
    baseline.error === null ? '' : `, against ${formatWithin(baseline.error, candidates[best].se)} with no predictors`
  const winner = candidates[best]
  const sentences: string[] = []
  if (candidates.length === 1) {
    sentences.push(
      `${winner.label} predicts ${quoted(analysis.response)} with ${/^[aeiou]/.test(measure) ? 'an' : 'a'} ${measure} of ${withSe(winner)}${against}.`,
    )
  } else {
    const extreme = higherIsBetter ? 'highest' : 'lowest'
    const simpler = oneSe === best ? '' : ` The simplest within one standard error is ${candidates[oneSe].label}.`
    const score = nested ? '' : `: ${withSe(winner)}${against}`
    sentences.push(
      `Of ${counted(candidates.length, 'candidate')}, ${winner.label} has the ${extreme} ${measure}${score}.${simpler}`,
      nested
        ? `Choosing ${analysis.choose === 'one-se' ? 'the simplest' : 'the best'} and then fitting it has a nested ${noun} of ${withSe(nested)}${against}: this is the figure to report.`
        : `The ${extreme} of several is optimistic, so report the nested error.`,
    )
  }
  if (interval && analysis.interval) {
    const [low, high] = interval.nested.map((end) => formatWithin(end, (interval.nested[1] - interval.nested[0]) / 4))
    sentences.push(
      `The ${formatPercent(analysis.interval.level)} confidence interval for its ${noun} on new rows is ${low} to ${high}.`,
    )
  }
  return sentences
}
