import { InputError } from '@shared/contracts/input-error'
import type {
  Alternative,
  PermutationAnalysis,
  TestStatistic,
  TestStatisticOf,
} from '@shared/contracts/permutation/analysis'
import type { PermutationResult } from '@shared/contracts/permutation/result'
import type { Warning } from '@shared/contracts/warning'
import { counted } from '@shared/contracts/wording'
import { histogramOf } from '../../intervals/histogram'
import { sharedFloats } from '../../math/arrays'
import { mean } from '../../math/summaries'
import type { Table } from '../../table/table'
import { withoutNaN } from '../bootstrap/estimates'
import { requireTime } from '../bootstrap/limits'
import { CELLS_PER_UNIT } from '../bootstrap/replicates'
import type { Outcome, RunContext } from '../outcome'
import { arrangerOf } from './arrangements'
import { permutationTask, scorerOf } from './permutation-task'
import { correlationTest, differenceTest, pairedTest, slopeTest, type Source } from './simple-tests'
import type { TestPlan } from './test-plan'

type Planner<Spec> = (spec: Spec, source: Source) => TestPlan

const TESTS: { [Type in TestStatistic['type']]: Planner<TestStatisticOf<Type>> } = {
  difference: differenceTest,
  'paired-difference': pairedTest,
  correlation: correlationTest,
  slope: slopeTest,
  'prediction-error': () => {
    throw new InputError('Not yet.')
  },
}

type Filled = PermutationAnalysis & { alternative: Alternative; permutations: number }

export async function permutationTest(
  table: Table,
  given: PermutationAnalysis,
  { run }: RunContext,
): Promise<Outcome<PermutationResult>> {
  if (given.generator === 'r') {
    throw new InputError('R’s generator cannot draw the arrangements of a permutation test. Use the default generator.')
  }
  const plan = (TESTS[given.statistic.type] as Planner<TestStatistic>)(given.statistic, { table, types: given.types })
  const { shuffle, scoring, cells } = plan
  const analysis: Filled = {
    ...given,
    permutations: given.permutations ?? 10_000,
    alternative: given.alternative ?? 'two-sided',
  }
  const { total, nth } = arrangerOf(shuffle)
  const exact = total <= analysis.permutations
  const count = exact ? total : analysis.permutations
  requireTime(count, 'permutation', cells)
  const value = scorerOf(scoring)(nth(0))
  const values = sharedFloats(count)
  const perUnit = Math.ceil(CELLS_PER_UNIT / (cells + 500))
  let done = 0
  await run({
    task: permutationTask,
    input: { shuffle, scoring, seed: analysis.seed, exact, values, perUnit },
    units: Math.ceil(count / perUnit),
    size: (count * cells) / 20,
    stage: 'Permuting',
    receive: () => (done += perUnit),
    // The first arrangements of an enumeration are no fair sample.
    preview: () => (exact || done === 0 ? undefined : resultOf(analysis, plan, value, values.subarray(0, done), exact)),
  })
  const result = resultOf(analysis, plan, value, values, exact)
  result.attachments = [{ id: 'permutations', title: 'Permuted statistics' }]
  const permutations: Table = { rows: count, columns: [{ name: plan.name, type: 'number', values, levels: [] }] }
  return { result, attachments: { permutations } }
}

function resultOf(
  analysis: Filled,
  plan: TestPlan,
  value: number,
  values: Float64Array,
  exact: boolean,
): PermutationResult {
  const { name, rows, tolerance, positive } = plan
  const sorted = withoutNaN(values).sort()
  const valid = sorted.length
  let [atMost, atLeast] = [0, 0]
  for (let i = 0; i < valid; i++) {
    if (sorted[i] <= value + tolerance) atMost++
    if (sorted[i] >= value - tolerance) atLeast++
  }
  // An enumeration includes the observed arrangement; a random sample has it added.
  const observed = exact ? 0 : 1
  const extreme = { less: atMost, greater: atLeast, 'two-sided': Math.min(atMost, atLeast) }[analysis.alternative]
  const sides = analysis.alternative === 'two-sided' ? 2 : 1
  const share = (observed + extreme) / (observed + valid)
  return {
    kind: 'permutation',
    analysis,
    rows,
    name,
    value,
    pValue: Math.min(1, sides * share),
    monteCarloError: exact ? 0 : sides * Math.sqrt((share * (1 - share)) / (1 + valid)),
    exact,
    arrangements: { valid, atMost, atLeast },
    chance: { mean: valid ? mean(sorted) : value, histogram: histogramOf(valid ? sorted : Float64Array.of(value)) },
    positive,
    warnings: [...plan.warnings, ...cautions(values.length, valid, sides / (observed + valid), exact)],
    attachments: [],
    timing: { computeMs: 0 },
  }
}

function cautions(count: number, valid: number, smallest: number, exact: boolean): Warning[] {
  const failed = `The statistic does not exist in ${counted(count - valid, 'permutation')}. The p-value uses the others.`
  const coarse =
    `With only ${counted(valid, exact ? 'possible arrangement' : 'permutation')}, the p-value cannot fall below 0.05, ` +
    `however large the effect is. ${exact ? 'The test needs more rows.' : 'Use more permutations.'}`
  return [
    ...(valid < count ? [{ code: 'permutations-failed', message: failed }] : []),
    ...(smallest >= 0.05 ? [{ code: 'few-arrangements', message: coarse }] : []),
  ]
}
