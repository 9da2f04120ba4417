import { InputError } from '@shared/contracts/input-error'
import type { TestStatisticOf } from '@shared/contracts/permutation/analysis'
import { METRICS } from '@shared/contracts/prediction/metrics'
import { indices, rowsByCode } from '../../math/arrays'
import { orderOf } from '../../math/order'
import { planPrediction } from '../prediction/plan'
import { proposeScheme } from '../prediction/propose-scheme'
import { Study, type Plan } from '../prediction/study'
import { schemeCost } from '../prediction/study-cost'
import type { ModelScoring } from './model-score'
import type { Source, TestPlan } from './test-plan'

export function modelTest(statistic: TestStatisticOf<'prediction-error'>, { table, types, seed }: Source): TestPlan {
  if (statistic.scheme.type === 'bootstrap') {
    throw new InputError('A permutation test cannot repeat the bootstrap scheme. Choose K-fold.')
  }
  const analysis = {
    ...statistic,
    kind: 'prediction-error',
    choose: 'best',
    independentRows: false,
    generator: 'default',
    seed,
    types,
  } as const
  const { plan, used, warnings, analysis: filled } = planPrediction(table, analysis)
  const study = Study.of(plan)
  const { noun, higherIsBetter } = METRICS[plan.metric]
  const { shuffle, shuffled, ...moves } = shuffleFor(plan)
  // The fixes of a prediction analysis do not fit this document.
  const advice = [...proposeScheme(table, analysis), ...warnings].map(({ code, message }) => ({ code, message }))
  return {
    name: `${study.baselineColumn > 1 ? 'Best cross-validated' : 'Cross-validated'} ${noun} for ${statistic.response}`,
    rows: used.counts,
    warnings: advice,
    shuffle,
    shuffled,
    scoring: { kind: 'model', plan, ...moves },
    tolerance: (value) => 1e-9 * Math.abs(value),
    cost: schemeCost(study),
    positive: filled.positive,
    filled: { ...statistic, scheme: filled.scheme, metric: filled.metric },
    defaults: { permutations: 1000, alternative: higherIsBetter ? 'greater' : 'less' },
  }
}

/** Shuffling must keep the dependence that the scheme allows for, or chance would look steadier than it is. */
function shuffleFor({
  problem: { response },
  draws,
}: Plan): Pick<TestPlan, 'shuffle' | 'shuffled'> & Omit<ModelScoring, 'kind' | 'plan'> {
  const rows = response.length
  const { groups, times } = draws.population
  if (draws.scheme.type === 'rolling-origin') {
    const timeOrder = times ? orderOf(times) : indices(rows)
    return {
      shuffle: { kind: 'shift', rows },
      shuffled: 'the response, shifted round in time',
      among: 'rows',
      timeOrder,
    }
  }
  if (!groups) return { shuffle: { kind: 'order', rows }, shuffled: 'the response', among: 'rows' }
  const isPerGroup = rowsByCode(groups.codes, groups.count).every((own) =>
    own.every((row) => response[row] === response[own[0]]),
  )
  return isPerGroup
    ? {
        shuffle: { kind: 'order', rows: groups.count },
        shuffled: 'the responses of whole groups',
        among: 'whole-groups',
      }
    : { shuffle: { kind: 'order', rows }, shuffled: 'the response within each group', among: 'rows-within-groups' }
}
