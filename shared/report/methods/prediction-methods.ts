import { METRICS } from '../../contracts/prediction/metrics'
import type { PredictionResult } from '../../contracts/prediction/result'
import { counted, quoted } from '../../contracts/wording'
import { formatLevel } from '../format'
import { hasProbabilities, isRandom, schemePhrase } from '../prediction/method-line'
import type { Parts } from '../phrases'
import { modelSentences } from './model-phrases'
import { positiveSentence, rowsUsed, seedSentence } from './sentences'

export function predictionMethods(result: PredictionResult): Parts {
  const { analysis, classes, candidates, comparisons, metric, best } = result
  const { scheme, nested, interval, threshold } = analysis
  const target = `${quoted(analysis.response)}${classes ? ` (${counted(classes.length, 'class', 'classes')})` : ''}`
  const { noun, needsProbabilities, higherIsBetter } = METRICS[metric]
  const { failed } = candidates[best]
  const innerSplits =
    scheme.type === 'rolling-origin'
      ? `a rolling origin of about ${nested?.folds} steps`
      : `up to ${nested?.folds} inner folds`
  return [
    `The ${noun} in predicting ${target} was estimated from ${rowsUsed(result)} by ${schemePhrase(scheme)}.`,
    ...modelSentences(analysis),
    classes?.length === 2 && positiveSentence(result),
    classes?.length === 2 &&
      !needsProbabilities &&
      hasProbabilities(analysis) &&
      threshold !== 0.5 &&
      `A row was called positive when its probability was above ${threshold}.`,
    scheme.type === 'bootstrap' &&
      (metric === 'auc'
        ? 'Each fit was scored on the rows that its resample left out, and the scores were averaged.'
        : 'Each row was scored by the fits to the resamples that left it out.'),
    candidates.length > 1 &&
      `The best of the ${counted(candidates.length, 'candidate')} was that with the ${higherIsBetter ? 'highest' : 'lowest'} estimate.`,
    candidates.length > 1 &&
      analysis.choose === 'one-se' &&
      'The simplest candidate within one standard error of the best was chosen.',
    nested &&
      candidates.length > 1 &&
      `The error of choosing a candidate and then fitting it was estimated by nested cross-validation, with ${innerSplits} in each training set.`,
    failed > 0 && `The estimate leaves out ${counted(failed, 'split')} in which the fit failed.`,
    comparisons.some(({ pValue }) => pValue !== null) &&
      `${result.models.length > 1 ? 'Differences between models were' : 'The difference from using no predictors was'} tested with the corrected resampled t-test of Nadeau and Bengio${scheme.type === 'bootstrap' ? ', on the splits of a K-fold cross-validation' : ''}.`,
    interval &&
      result.interval &&
      `The ${formatLevel(interval.level)} confidence interval is that of Bates, Hastie and Tibshirani, from ${counted(interval.repeats, 'repeat')} of nested cross-validation.`,
    isRandom(analysis) && seedSentence(result),
  ]
}
