import type { Warning } from '@shared/contracts/warning'
import { counted, quoted } from '@shared/contracts/wording'
import { evaluateRows, type Scope } from '../expressions/evaluate-rows'
import { formulaError, textOf } from '../expressions/syntax'
import { gather, sharedFloats } from '../math/arrays'
import { sum } from '../math/summaries'
import { FormulaReader, type SummaryCall, type Variable } from './formula-reader'
import type { Plan } from './statistic'
import { SUMMARIES } from './summaries/summaries'
import type { SummaryInput } from './summaries/summary'
import { Terms } from './summaries/terms'

export interface NamedFormula {
  name: string
  formula: string
}

/** Every statistic but the regressions is a formula, so a typed one is exactly as quick as a built-in one. */
export function formulaPlan(scope: Scope, estimates: NamedFormula[]): Plan {
  const reader = new FormulaReader(scope)
  const formulas = estimates.map(({ formula }) => reader.read(formula))
  return {
    variables: [...reader.variables.values()],
    summarised: [...new Set(reader.summaries.flatMap(({ columns }) => columns))],
    formulas: { texts: estimates.map(({ formula }) => formula), evaluate: (part) => evaluateRows(part, scope) },
    prepare(rows) {
      const terms = new Terms(rows.length)
      const warnings: Warning[] = []
      const summaries = reader.summaries.map((call) => {
        const input = inputOf(call, rows)
        warnings.push(...extremeWarnings(call, input.where ? sum(input.where.values) : rows.length))
        return { name: call.name, data: SUMMARIES[call.name].prepare(input, terms) }
      })
      const recipe = { kind: 'formulas', rows: rows.length, terms: terms.list, summaries, formulas } as const
      return { names: estimates.map(({ name }) => name), recipe, warnings }
    },
  }
}

function inputOf({ columns, where, parameter }: SummaryCall, rows: Int32Array): SummaryInput {
  const condition = where && definedOn(where, rows)
  condition?.values.forEach((value, i, values) => (values[i] = Number(value !== 0)))
  return { columns: columns.map((column) => definedOn(column, rows, condition?.values)), where: condition, parameter }
}

function definedOn(
  { values, expression }: Variable,
  rows: Int32Array,
  where?: Float64Array,
): SummaryInput['columns'][0] {
  const taken = gather(values, rows, sharedFloats(rows.length))
  let faults = 0
  for (let i = 0; i < taken.length; i++) {
    if (where?.[i] === 0) taken[i] = 0
    else if (taken[i] === Infinity) faults++
  }
  if (faults === 0) return { name: textOf(expression), values: taken }
  throw formulaError(
    expression,
    `${quoted(textOf(expression))} is undefined in ${counted(faults, 'row')}, as log(0) or a division by zero is. ` +
      'Leave them out with a condition, as in mean(log(x) where x > 0).',
  )
}

const FEWEST_BEYOND = 3

function extremeWarnings({ name, columns, parameter }: SummaryCall, size: number): Warning[] {
  const probability = SUMMARIES[name].probability?.(parameter) ?? 0.5
  const tail = Math.min(probability, 1 - probability)
  if (tail >= 0.25 || tail * size >= FEWEST_BEYOND) return []
  const what = tail > 0 ? `${probability} quantile` : probability ? 'maximum' : 'minimum'
  const message =
    `The bootstrap is unreliable for extremes such as the ${what} of ${quoted(columns[0].name)}: no resample can ` +
    'reach past the data, so the intervals cover far less often than they claim. Choose a quantile nearer the middle.'
  return [{ code: 'extreme', message }]
}
