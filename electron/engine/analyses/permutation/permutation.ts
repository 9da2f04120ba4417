import { InputError } from '@shared/contracts/input-error'
import type { PermutationAnalysis, TestStatistic, TestStatisticOf } from '@shared/contracts/permutation/analysis'
import type { PermutationResult } from '@shared/contracts/permutation/result'
import { sharedFloats } from '../../math/arrays'
import type { Table } from '../../table/table'
import { perUnitOf, requireTimeFor } from '../cost'
import type { Outcome, RunContext } from '../outcome'
import { arrangerOf } from './arrangements'
import { independenceWarnings } from './independence'
import { modelTest } from './model-test'
import { resultOf, type Filled } from './p-value'
import { permutationTask, scorerOf } from './permutation-task'
import { correlationTest, differenceTest, pairedTest, slopeTest } from './simple-tests'
import type { Source, TestPlan } from './test-plan'

type Planner<Spec> = (spec: Spec, source: Source) => TestPlan

const TESTS: { [Type in TestStatistic['type']]: Planner<TestStatisticOf<Type>> } = {
  difference: differenceTest,
  'paired-difference': pairedTest,
  correlation: correlationTest,
  slope: slopeTest,
  'prediction-error': modelTest,
}

export function planTest(table: Table, analysis: PermutationAnalysis): TestPlan {
  return (TESTS[analysis.statistic.type] as Planner<TestStatistic>)(analysis.statistic, { ...analysis, table })
}

export async function permutationTest(
  table: Table,
  given: PermutationAnalysis,
  { run }: RunContext,
): Promise<Outcome<PermutationResult>> {
  if (given.generator === 'r') {
    throw new InputError('R’s generator cannot draw the arrangements of a permutation test. Use the default generator.')
  }
  const plan = planTest(table, given)
  const { shuffle, scoring, cost } = plan
  const { permutations, alternative } = plan.defaults ?? { permutations: 10_000, alternative: 'two-sided' }
  const analysis: Filled = {
    ...given,
    statistic: plan.filled ?? given.statistic,
    permutations: given.permutations ?? permutations,
    alternative: given.alternative ?? alternative,
  }
  const { total, nth } = arrangerOf(shuffle)
  const exact = total <= analysis.permutations
  const count = exact ? total : analysis.permutations
  requireTimeFor(count, 'permutation', cost)
  const value = scorerOf(scoring)(nth(0))
  if (Number.isNaN(value)) {
    throw new InputError(
      'The model could not be fitted and scored on these data. Run it as a prediction analysis to see why.',
    )
  }
  const values = sharedFloats(count)
  const perUnit = perUnitOf(cost + 500)
  let done = 0
  await run({
    task: permutationTask,
    input: { shuffle, scoring, seed: analysis.seed, exact, values, perUnit },
    units: Math.ceil(count / perUnit),
    cost: count * cost,
    stage: 'Permuting',
    receive: () => (done += perUnit),
    // The first arrangements of an enumeration are no fair sample.
    preview: () => (exact || done === 0 ? undefined : resultOf(analysis, plan, value, values.subarray(0, done), exact)),
  })
  const result = resultOf(analysis, plan, value, values, exact)
  result.warnings = [...independenceWarnings(table, analysis, plan), ...result.warnings]
  result.attachments = [{ id: 'permutations', title: 'Permuted statistics' }]
  const attached: Table = { rows: count, columns: [{ name: plan.name, type: 'number', values, levels: [] }] }
  return { result, attachments: { permutations: attached } }
}
