import { SUMMARY_FUNCTIONS, type SummaryName } from '@shared/contracts/formula-language'
import { quoted } from '@shared/contracts/wording'
import { evaluateNumbers, evaluateRows, type Scope } from '../expressions/evaluate-rows'
import { checkRowCall, operationOf } from '../expressions/operations'
import { parseFormula } from '../expressions/parse'
import { formulaError, requireArguments, textOf, type Call, type Expression } from '../expressions/syntax'
import type { Column } from '../table/table'
import { compileArithmetic, type Arithmetic } from './arithmetic'
import type { FormulaRecipe } from './formula-estimator'
import { SUMMARIES } from './summaries/summaries'

export interface Variable extends Column {
  expression: Expression
}

export interface SummaryCall {
  name: SummaryName
  columns: Variable[]
  where?: Variable
  parameter: number
}

/** Splits formulas into row-wise variables, summaries of those, and arithmetic on the summaries. */
export class FormulaReader {
  readonly variables = new Map<string, Variable>()
  readonly summaries: SummaryCall[] = []
  private readonly indexOf = new Map<string, number>()

  constructor(private readonly scope: Scope) {}

  read(formula: string): FormulaRecipe['formulas'][number] {
    const expression = parseFormula(formula)
    const uses = new Set<number>()
    const arithmetic = this.arithmeticOf(expression, uses)
    if (uses.size === 0) throw formulaError(expression, 'The formula uses no data. Add a summary such as mean(x).')
    return { arithmetic, uses: [...uses] }
  }

  private arithmeticOf(expression: Expression, uses: Set<number>): Arithmetic {
    if (expression.kind === 'number') return { kind: 'number', value: expression.value }
    if (expression.kind !== 'call' || expression.name === 'lag' || expression.name === 'missing') {
      const text = textOf(expression)
      evaluateRows(expression, this.scope)
      throw formulaError(expression, `${quoted(text)} must be inside a summary, as in mean(${text}).`)
    }
    const { name, args } = expression
    if (Object.hasOwn(SUMMARIES, name)) {
      const index = this.summaryOf(expression, name as SummaryName)
      uses.add(index)
      return { kind: 'summary', index }
    }
    if (name === 'if') checkRowCall(expression, 3, 3)
    else operationOf(expression)
    return { kind: 'call', name, args: args.map((arg) => this.arithmeticOf(arg, uses)) }
  }

  private summaryOf(call: Call, name: SummaryName): number {
    const known = this.indexOf.get(textOf(call))
    if (known !== undefined) return known
    const { columns, parameter: rule } = SUMMARIES[name]
    const count = columns + (rule ? 1 : 0)
    requireArguments(call, count, count, SUMMARY_FUNCTIONS[name].usage)
    const parameter = rule ? this.constantOf(call.args[columns]) : NaN
    if (rule && !rule.accepts(parameter)) throw formulaError(call.args[columns], `This must be a number ${rule.range}.`)
    this.indexOf.set(textOf(call), this.summaries.length)
    const variables = call.args.slice(0, columns).map((arg) => this.variableOf(arg))
    return (
      this.summaries.push({ name, columns: variables, where: call.where && this.variableOf(call.where), parameter }) - 1
    )
  }

  private constantOf(expression: Expression): number {
    if (expression.kind === 'column') return NaN
    const workspace = { summaries: new Float64Array(), trouble: 0 }
    return compileArithmetic(this.arithmeticOf(expression, new Set()), workspace)()
  }

  private variableOf(expression: Expression): Variable {
    const text = textOf(expression)
    // A message about `sex == "male"` is about that column.
    const isLevel = expression.kind === 'call' && expression.name === '==' && expression.args[1].kind === 'text'
    const subject = isLevel ? expression.args[0] : expression
    const name = subject.kind === 'column' ? subject.name : text
    const variable = this.variables.get(text) ?? {
      name,
      type: 'number',
      values: evaluateNumbers(expression, this.scope),
      levels: [],
      expression,
    }
    this.variables.set(text, variable)
    return variable
  }
}
