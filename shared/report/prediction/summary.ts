import { METRICS } from '../../contracts/prediction/metrics'
import type { ErrorEstimate, PredictionResult } from '../../contracts/prediction/result'
import { counted, quoted } from '../../contracts/wording'
import { formatLevel, formatNumber, formatWithin } from '../format'
import { estimateName } from './naming'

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
    const score = nested && nested.error !== null ? '' : `: ${withSe(winner)}${against}`
    sentences.push(
      `Of ${counted(candidates.length, 'candidate')}, ${winner.label} has the ${extreme} ${measure}${score}.${simpler}`,
      nested?.error === null
        ? `The ${extreme} of several is optimistic, and the nested ${noun} could not be found.`
        : nested
          ? `Choosing ${analysis.choose === 'one-se' ? 'the simplest' : 'the best'} and then fitting it has a nested ${noun} of ${withSe(nested)}${against}: this is the figure to report.`
          : `The ${extreme} of several is optimistic, so turn on nested cross-validation for the figure to report.`,
    )
  }
  if (interval && analysis.interval) {
    const [low, high] = interval.nested.map((end) => formatWithin(end, (interval.nested[1] - interval.nested[0]) / 4))
    const of = candidates.length > 1 ? `the ${noun} of choosing and then fitting` : `its ${noun}`
    sentences.push(
      `On new rows, the ${formatLevel(analysis.interval.level)} confidence interval for ${of} is ${low} to ${high}.`,
    )
  }
  return sentences
}
