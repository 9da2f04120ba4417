import { nameInFormula } from '@shared/contracts/formula-language'
import { describeModel } from '@shared/contracts/prediction/models'
import type { PredictionResult } from '@shared/contracts/prediction/result'
import type { Warning } from '@shared/contracts/warning'
import { counted, grouped, quoted } from '@shared/contracts/wording'
import { gather } from '../../math/arrays'
import { orderOf } from '../../math/order'
import { mean, sum, sumOfSquares } from '../../math/summaries'
import { tallyAt, type Tallies } from '../../metrics/tallies'
import type { Plan } from './study'

/** Under the AUC: the splits that tested only one class. */
export function unscoredFolds(tallies: Tallies, baseline: number, { metric, problem }: Plan): Warning[] {
  if (metric !== 'auc') return []
  let count = 0
  for (let split = 0; split < tallies.splits; split++)
    count += Number(tallies.losses[tallyAt(tallies, baseline, split)] === 0)
  const positives = sum(problem.response)
  const rarer = Math.min(positives, problem.response.length - positives)
  const message =
    `${grouped(count)} of ${counted(tallies.splits, 'split')} tested only one class, so they have no AUC and are not in the mean. ` +
    `The rarer class has ${counted(rarer, 'row')}: use fewer folds, and stratify them.`
  return count ? [{ code: 'one-class-fold', message }] : []
}

/** A threshold of 0.5 finds few cases of a rare outcome. */
export function thresholdAdvice({ heldOut, analysis, metric, positive = '' }: PredictionResult): Warning[] {
  if (!heldOut?.roc || !heldOut.confusion || analysis.threshold !== 0.5) return []
  const [negatives, positives] = heldOut.confusion.map(sum)
  const found = heldOut.confusion[1][1]
  const share = Number((positives / (positives + negatives)).toPrecision(2))
  if (share > 0.25 || found >= positives / 2) return []
  return [
    {
      code: 'rare-outcome',
      message: `At a threshold of 0.5 the model finds ${found ? `only ${grouped(found)}` : 'none'} of the ${grouped(positives)} held-out ${quoted(positive)} rows. A lower threshold finds more, with more false alarms.${metric === 'error-rate' ? ' The error rate hides this; the balanced error rate does not.' : ''}`,
      fixes: [
        {
          label: `Use a threshold of ${share}, the share of ${quoted(positive)}`,
          change: { threshold: share, metric: metric === 'error-rate' ? 'balanced-error' : metric },
        },
        ...(metric === 'error-rate' && !analysis.interval
          ? [{ label: 'Score by AUC, which needs no threshold', change: { metric: 'auc' } }]
          : []),
      ],
    },
  ]
}

/** Against a series that wanders, the mean of the past is a baseline that nearly anything beats. */
export function wanderingResponse({ analysis }: PredictionResult, { problem, draws }: Plan): Warning[] {
  if (analysis.scheme.type !== 'rolling-origin' || problem.classes.length) return []
  const { times } = draws.population
  const response = times ? gather(problem.response, orderOf(times)) : problem.response
  const steps = response.subarray(1).map((value, row) => value - response[row])
  // A Durbin–Watson statistic near 0, where independent rows give 2.
  if (sumOfSquares(steps, 0) >= 0.2 * sumOfSquares(response, mean(response))) return []
  const name = nameInFormula(analysis.response)
  const message =
    `${quoted(analysis.response)} trends or wanders, as raw prices do, so beating “no predictors” says little: its last ` +
    `value may do better. Under Data, compute its change, ${name} - lag(${name}), and predict that from what is known beforehand.`
  return [{ code: 'trend', message }]
}

/** A 0/1 response is a number unless something says otherwise. */
export function twoValuedResponse({ analysis }: PredictionResult, { problem, models }: Plan): Warning[] {
  const { response, classes } = problem
  const other = response.find((value) => value !== response[0])
  const couldClassify = models.every(({ spec }) => describeModel(spec).target === undefined)
  if (
    classes.length ||
    !couldClassify ||
    other === undefined ||
    response.some((value) => value !== response[0] && value !== other)
  )
    return []
  return [
    {
      code: 'two-valued-response',
      message: `${quoted(analysis.response)} has only two values, and was predicted as a number. To classify, treat it as categories.`,
      fixes: [
        {
          label: 'Treat as categories',
          change: { types: { ...analysis.types, [analysis.response]: 'category' }, metric: null },
        },
      ],
    },
  ]
}
