import type { StatisticOf, StatisticSpec, StatisticType } from '@shared/contracts/bootstrap/statistics'
import { aucOfScores, difference, ofColumns, ofPair, proportion } from './built-in'
import { formulaPlan } from './formula-plan'
import { correlationName, pairedName } from './names'
import { regressionPlan } from './regression/regression-plan'
import type { Plan, SampleScope } from './statistic'

type Planner<Spec> = (spec: Spec, scope: SampleScope) => Plan

const STATISTICS: { [Type in StatisticType]: Planner<StatisticOf<Type>> } = {
  mean: ({ column }, scope) => ofColumns(scope, column, 'Mean', (x) => `mean(${x})`),
  median: ({ column }, scope) => ofColumns(scope, column, 'Median', (x) => `median(${x})`),
  sd: ({ column }, scope) => ofColumns(scope, column, 'Standard deviation', (x) => `sd(${x})`),
  variance: ({ column }, scope) => ofColumns(scope, column, 'Variance', (x) => `var(${x})`),
  quantile: ({ column, probability }, scope) =>
    ofColumns(scope, column, `${probability} quantile`, (x) => `quantile(${x}, ${probability})`),
  'trimmed-mean': ({ column, trim }, scope) =>
    ofColumns(
      scope,
      column,
      `${Number((100 * trim).toPrecision(10))}% trimmed mean`,
      (x) => `trimmed_mean(${x}, ${trim})`,
    ),
  autocorrelation: ({ column, lag }, scope) =>
    ofColumns(scope, column, `Lag-${lag} autocorrelation`, (x) => `cor(${x}, lag(${x}, ${lag}))`),
  correlation: (spec, scope) =>
    ofPair(
      scope,
      spec,
      correlationName(spec),
      (x, y) => `${spec.method === 'pearson' ? 'cor' : 'spearman'}(${x}, ${y})`,
    ),
  'paired-difference': (spec, scope) => ofPair(scope, spec, pairedName(spec), (x, y) => `mean(${y} - ${x})`),
  // The same as (var y − cov) / (var x + var y − 2 cov), without its cancellation when the two move together.
  'min-variance-weight': (spec, scope) =>
    ofPair(scope, spec, `Weight of ${spec.x} against ${spec.y}`, (x, y) => `cov(${y}, ${y} - ${x}) / var(${y} - ${x})`),
  proportion,
  difference,
  auc: aucOfScores,
  coefficients: regressionPlan,
  'r-squared': regressionPlan,
  formula: ({ formula }, scope) => formulaPlan(scope, [{ name: formula.trim(), formula }]),
}

export function planOf(spec: StatisticSpec, scope: SampleScope): Plan {
  return (STATISTICS[spec.type] as Planner<StatisticSpec>)(spec, scope)
}
