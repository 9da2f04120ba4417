import type { Alternative, PermutationAnalysis } from '@shared/contracts/permutation/analysis'
import type { PermutationResult } from '@shared/contracts/permutation/result'
import type { Warning } from '@shared/contracts/warning'
import { counted } from '@shared/contracts/wording'
import { histogramOf } from '../../intervals/histogram'
import { mean } from '../../math/summaries'
import { withoutNaN } from '../bootstrap/estimates'
import type { TestPlan } from './test-plan'

export type Filled = PermutationAnalysis & { alternative: Alternative; permutations: number }

export function resultOf(
  analysis: Filled,
  plan: TestPlan,
  value: number,
  values: Float64Array,
  exact: boolean,
): PermutationResult {
  const { name, rows, shuffled, positive } = plan
  const tolerance = plan.tolerance(value)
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
    shuffled,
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
