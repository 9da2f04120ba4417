import { intervalNoun } from '../../contracts/bootstrap/intervals'
import type { BootstrapResult } from '../../contracts/bootstrap/result'
import { describeStatistic } from '../../contracts/bootstrap/statistics'
import { counted, grouped, inSentence, listed, quoted } from '../../contracts/wording'
import { changesOf, intervalsOf, levelOf } from '../bootstrap/naming'
import { replicatesPhrase } from '../bootstrap/method-line'
import type { Parts } from '../phrases'
import { modelPhrase } from './model-phrases'
import { positiveSentence, rowsUsed, seedSentence } from './sentences'

export function bootstrapMethods(result: BootstrapResult): Parts {
  const { analysis, estimates, replicates } = result
  const { by, scheme } = analysis
  const changes = changesOf(result)
  const apart = by === undefined ? '' : `, separately for each value of ${quoted(by)}`
  const intervals = intervalsOf(result)
    .filter((name) => estimates.some((estimate) => estimate.intervals[name]))
    .map(intervalNoun)
  const alsoIntervals = intervals.length ? ` and ${levelOf(result)} confidence intervals (${listed(intervals)})` : ''
  const fewest = Math.min(...estimates.map(({ value, valid }) => (value === null ? replicates : valid)))
  return [
    `From ${rowsUsed(result)} we estimated ${statisticPhrase(result)}${apart}.`,
    positiveSentence(result),
    scheme.orderBy && `Rows were taken in order of ${quoted(scheme.orderBy)}.`,
    changes && `Numeric columns were first replaced by their ${changes}.`,
    `Standard errors${alsoIntervals} came from a bootstrap with ${replicatesPhrase(result)}.`,
    fewest < replicates &&
      `Replicates in which an estimate did not exist were left out of its summaries, and at least ${grouped(fewest)} remained.`,
    seedSentence(result),
  ]
}

function statisticPhrase({ analysis: { statistic }, estimates }: BootstrapResult): string {
  if (statistic.type === 'formula') return `the statistic ${statistic.formula.trim()}`
  if (!('model' in statistic)) {
    return listed([...new Set(estimates.map(({ name }) => `the ${inSentence(name)}`))], 12)
  }
  const { model, predictors, response, lags } = statistic
  const fit = modelPhrase(model, predictors)
  const past = lags ? `, with ${counted(lags, 'lag')} of the response` : ''
  return `the ${describeStatistic(statistic).noun} for ${quoted(response)} by ${fit}${past}`
}
