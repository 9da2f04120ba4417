import type { StatisticOf } from '@shared/contracts/bootstrap/statistics'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted, quotedList } from '@shared/contracts/wording'
import { gather, indices } from '../../math/arrays'
import { interactionIndices } from '../../preprocessing/choose-predictors'
import { Design } from '../../preprocessing/design'
import { frameOf, readPredictor, type Frame } from '../../preprocessing/frame'
import { requireNumbers } from '../../table/select'
import type { Column } from '../../table/table'
import { chosenLevel, requireTwoLevels } from '../classes'
import type { Plan, Prepared, SampleScope } from '../statistic'
import { buildRecipe } from './build-recipe'
import { describeRegression } from './describe'

type Spec = StatisticOf<'coefficients' | 'r-squared'>

export function regressionPlan(spec: Spec, scope: SampleScope): Plan {
  const { response, positive } = responseFor(spec, scope)
  const chosen = spec.lags && !spec.predictors ? undefined : scope.predictors(spec.response, spec.predictors)
  const lagged = Array.from({ length: spec.lags }, (_, i) => ({
    ...response,
    name: `${response.name}, lag ${i + 1}`,
    values: scope.lag(response.values, i + 1),
  }))
  const predictors = [...lagged, ...(chosen?.columns ?? [])]
  return {
    variables: [response, ...predictors],
    positive,
    filled: chosen && { predictors: chosen.columns.map(({ name }) => name) },
    prepare(rows) {
      const frame = frameOf(predictors, rows)
      const prepared = prepare(spec, frame, gather(response.values, rows))
      const warnings = [...(chosen?.warnings ?? []), ...levelWarnings(frame, predictors), ...prepared.warnings]
      return { ...prepared, warnings }
    },
  }
}

/** Classes become 1 for the positive one, else 0. */
function responseFor(spec: Spec, scope: SampleScope): { response: Column; positive?: string } {
  if (spec.type === 'r-squared' || spec.model.type === 'linear') {
    const response = scope.find(spec.response)
    if (spec.type === 'r-squared' || response.levels.length !== 2)
      return { response: requireNumbers(response, 'Least squares') }
    throw new InputError(
      `Least squares needs numbers, but ${quoted(response.name)} holds two classes as text. Choose logistic regression.`,
    )
  }
  const classes = requireTwoLevels(scope.classes(spec.response), 'Logistic regression')
  const positive = chosenLevel(classes, spec.positive)
  const code = classes.levels.indexOf(positive)
  const values = classes.values.map((value) => (Number.isNaN(value) ? NaN : Number(value === code)))
  return { response: { name: classes.name, type: 'number', values, levels: [] }, positive }
}

function prepare({ type, response, model }: Spec, frame: Frame, y: Float64Array): Prepared {
  if (model.type === 'logistic' && y.every((value) => value === y[0])) {
    throw new InputError(
      `Only one class of ${quoted(response)} occurs in these rows, and logistic regression needs two.`,
    )
  }
  const cases = { frame, rows: indices(y.length) }
  const predictors = [...frame.names.keys()]
  const interactions = interactionIndices(model.interactions ?? [], frame.names, predictors)
  const design = new Design(cases, { predictors, degree: model.degree, interactions })
  const { recipe, names, leftOut } = buildRecipe(type === 'r-squared' ? type : model.type, design, cases, y)
  const message = `Left out ${quotedList(leftOut)}: constant, or collinear with earlier predictors.`
  const warnings = leftOut.length ? [{ code: 'collinear', message }] : []
  if (type === 'r-squared') return { names: [`R² of ${response}`], recipe, warnings }
  const isCurve = frame.columns === 1 && frame.levels.size === 0 && interactions.length === 0
  const curve = isCurve ? { predictor: frame.names[0], x: readPredictor(cases, 0), y } : undefined
  return { names, recipe, warnings, regression: { ...describeRegression(recipe), curve } }
}

const RARE = 5

function levelWarnings(frame: Frame, predictors: Column[]): Warning[] {
  return [...frame.levels].flatMap(([predictor, levels]) => {
    const { name, levels: all } = predictors[predictor]
    const counts = levels.map(() => 0)
    for (const code of readPredictor({ frame, rows: indices(frame.rows) }, predictor)) counts[code]++
    const rare = levels.filter((_, code) => counts[code] <= RARE)
    const fewRows =
      `${quoted(name)} has ${rare.length > 1 ? 'rare levels' : 'a rare level'}, ${quotedList(rare)}, with at most ` +
      `${counted(RARE, 'row')}. Estimates that rest on so few are less sure than they look. Consider merging levels.`
    const baseline = `${quoted(all[0])} does not occur in these rows, so the baseline of ${quoted(name)} is ${quoted(levels[0])}.`
    return [
      ...(rare.length ? [{ code: 'rare-level', message: fewRows }] : []),
      ...(levels[0] === all[0] ? [] : [{ code: 'baseline-absent', message: baseline }]),
    ]
  })
}
