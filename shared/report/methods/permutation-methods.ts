import type { PermutationResult } from '../../contracts/permutation/result'
import { arrangementsPhrase, usesSeed } from '../permutation/permutation-report'
import { schemePhrase } from '../prediction/method-line'
import { subjectOf, type Parts } from '../phrases'
import { modelSentences } from './model-phrases'
import { positiveSentence, rowsUsed, seedSentence } from './sentences'

export function permutationMethods(result: PermutationResult): Parts {
  const { analysis, name, exact } = result
  const { statistic, alternative = 'two-sided' } = analysis
  const model = statistic.type === 'prediction-error' ? statistic : undefined
  const twoSided = alternative === 'two-sided'
  const sides = twoSided ? alternative : `one-sided (${alternative} than by chance)`
  const share = exact
    ? 'the share of arrangements at least as extreme as the data'
    : '(1 + the number of permutations at least as extreme as the data) / (1 + the number of permutations)'
  return [
    `${subjectOf(name)} was tested on ${rowsUsed(result)} by ${exact ? 'an exact' : 'a'} ${sides} permutation test, with ${arrangementsPhrase(result)}.`,
    ...(model ? [...modelSentences(model), `It was scored each time by ${schemePhrase(model.scheme)}.`] : []),
    positiveSentence(result),
    twoSided
      ? `The p-value is twice the smaller of the one-sided values, each of which is ${share}.`
      : `The p-value is ${share}.`,
    usesSeed(result) && seedSentence(result),
  ]
}
