import { definitionOf, type FormulaStatistic } from '@shared/contracts/bootstrap/formula-statistics'
import type { StatisticOf, StatisticSpec, StatisticType } from '@shared/contracts/bootstrap/statistics'
import { mentionsLag } from '../expressions/syntax'
import { aucOfScores, difference, ofColumns, ofPair, proportion } from './built-in'
import { formulaPlan } from './formula-plan'
import { correlationName, pairedName } from './names'
import { regressionPlan } from './regression/regression-plan'
import type { Plan, SampleScope } from './statistic'

type Planner<Spec> = (spec: Spec, scope: SampleScope) => Plan

/** The statistics that need more than their entry in the contract. */
const STATISTICS: { [Type in Exclude<StatisticType, FormulaStatistic['type']>]: Planner<StatisticOf<Type>> } = {
  correlation: (spec, scope) =>
    ofPair(
      scope,
      spec,
      correlationName(spec),
      (x, y) => `${spec.method === 'pearson' ? 'cor' : 'spearman'}(${x}, ${y})`,
    ),
  'paired-difference': (spec, scope) => ofPair(scope, spec, pairedName(spec), (x, y) => `mean(${y} - ${x})`),
  proportion,
  difference,
  auc: aucOfScores,
  coefficients: regressionPlan,
  'r-squared': regressionPlan,
  formula: ({ formula }, scope) => formulaPlan(scope.forFormula(formula), [{ name: formula.trim(), formula }]),
}

export function planOf(spec: StatisticSpec, scope: SampleScope): Plan {
  if (!isFormulaStatistic(spec)) return (STATISTICS[spec.type] as Planner<StatisticSpec>)(spec, scope)
  const { name, formula } = definitionOf(spec)
  return 'column' in spec
    ? ofColumns(scope, spec.column, name(spec), (x) => formula(spec, x, x))
    : ofPair(scope, spec, name(spec), (x, y) => formula(spec, x, y))
}

export function takesLags(spec: StatisticSpec): boolean {
  if (isFormulaStatistic(spec)) return mentionsLag(definitionOf(spec).formula(spec, 'x', 'y'))
  return spec.type === 'formula' ? mentionsLag(spec.formula) : 'lags' in spec && spec.lags > 0
}

function isFormulaStatistic(spec: StatisticSpec): spec is FormulaStatistic {
  return !(spec.type in STATISTICS)
}
