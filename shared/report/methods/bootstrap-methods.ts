import { intervalNoun } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult } from '../../contracts/bootstrap/result'
import { describeStatistic } from '../../contracts/bootstrap/statistics'
import { counted, grouped, inSentence, listed, quoted } from '../../contracts/wording'
import { intervalsOf, levelOf } from '../bootstrap/naming'
import { replicatesPhrase, subjectOf } from '../bootstrap/sentences'
import { modelPhrase } from './model-phrases'
import { positiveSentence, rowsUsed, seedSentence, type Sentences } from './phrases'

export function bootstrapMethods(result: BootstrapResult): Sentences {
  const { analysis, estimates, replicates } = result
  const { by, changes, scheme } = analysis
  const apart = by === undefined ? '' : `, separately for each value of ${quoted(by)}`
  const intervals = intervalsOf(result).map(intervalNoun)
  const fewest = Math.min(...estimates.map(({ value, valid }) => (value === null ? replicates : valid)))
  return [
    `From ${rowsUsed(result)} we estimated ${statisticPhrase(result)}${apart}.`,
    positiveSentence(result),
    scheme.orderBy && `Rows were taken in order of ${quoted(scheme.orderBy)}.`,
    changes && `Numeric columns were first replaced by their ${changes.replace('-', ' ')}.`,
    `Standard errors and ${levelOf(result)} confidence intervals (${listed(intervals)}) came from a bootstrap with ${replicatesPhrase(result)}.`,
    fewest < replicates &&
      `Replicates in which an estimate did not exist were left out of its summaries, and at least ${grouped(fewest)} remained.`,
    seedSentence(result),
  ]
}

function statisticPhrase({ analysis: { statistic }, estimates }: BootstrapResult): string {
  if (statistic.type === 'formula') return `the statistic ${statistic.formula.trim()}`
  if (!('model' in statistic)) {
    return listed([...new Set(estimates.map(({ name }) => inSentence(subjectOf(name))))], 12)
  }
  const { model, predictors, response, lags } = statistic
  const fit = modelPhrase(model, predictors)
  const past = lags ? `, with ${counted(lags, 'lag')} of the response` : ''
  return `the ${describeStatistic(statistic).noun} for ${quoted(response)} by ${fit}${past}`
}
