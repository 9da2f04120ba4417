import { SUMMARY_FUNCTIONS } from '@shared/contracts/formula-language'
import { InputError } from '@shared/contracts/input-error'
import { sharedFloats } from '../math/arrays'
import type { FindColumn } from '../table/select'
import type { Column } from '../table/table'
import { comparable, numbersOf, onSharedLevels } from './comparable'
import { applyToRows, checkRowCall, operationOf } from './operations'
import { COMPARISONS } from './parse'
import { formulaError, textOf, type Call, type Expression } from './syntax'

/** The rows that an expression is worked out on. */
export interface Scope {
  rows: number
  find: FindColumn
  /** Each row's value so many steps earlier, or NaN. `series` are the columns that the formula names for them. */
  lag(values: Float64Array, steps: number, series?: Column[]): Float64Array
}

/** One value for each row: NaN where it is missing, and Infinity where it is undefined. A condition gives 1 or 0. */
export function evaluateRows(expression: Expression, scope: Scope): Column {
  const name = textOf(expression)
  switch (expression.kind) {
    case 'number':
      return numeric(name, sharedFloats(scope.rows).fill(expression.value))
    case 'text':
      return { name: expression.text, type: 'category', values: sharedFloats(scope.rows), levels: [expression.text] }
    case 'column':
      try {
        return scope.find(expression.name)
      } catch (error) {
        throw error instanceof InputError ? formulaError(expression, error.message) : error
      }
    case 'call':
      return { ...evaluateCall(expression, scope), name }
  }
}

export function evaluateNumbers(expression: Expression, scope: Scope): Float64Array {
  return numbersOf(evaluateRows(expression, scope), expression)
}

function numeric(name: string, values: Float64Array): Column {
  return { name, type: 'number', values, levels: [] }
}

function evaluateCall(call: Call, scope: Scope): Column {
  const { name, args } = call
  if (name === 'if') return choose(call, scope)
  if (name === 'lag') return lagged(call, scope)
  if (Object.hasOwn(SUMMARY_FUNCTIONS, name)) {
    throw formulaError(call, `${name} summarises many rows, and here each row needs a value of its own.`)
  }
  const out = sharedFloats(scope.rows)
  if (name === 'missing') {
    checkRowCall(call, 1, 1)
    out.set(evaluateRows(args[0], scope).values.map((value) => Number(!Number.isFinite(value))))
    return numeric(name, out)
  }
  const operation = operationOf(call)
  const sides = args.map((arg) => evaluateRows(arg, scope))
  const [a, b] = COMPARISONS.includes(name) ? comparable(call, sides) : sides.map((side, i) => numbersOf(side, args[i]))
  applyToRows(name, operation, a, b, out)
  return numeric(name, out)
}

function choose(call: Call, scope: Scope): Column {
  checkRowCall(call, 3, 3)
  const condition = evaluateNumbers(call.args[0], scope)
  const branches = call.args.slice(1).map((arg) => evaluateRows(arg, scope))
  const { type } = branches[0]
  if (branches[1].type !== type) throw formulaError(call, 'Both outcomes must be numbers, both text, or both dates.')
  const { levels, codes } = onSharedLevels(branches)
  const values = sharedFloats(scope.rows)
  values.set(condition.map((holds, row) => (Number.isFinite(holds) ? codes[holds ? 0 : 1][row] : holds)))
  return { name: call.name, type, values, levels }
}

function lagged(call: Call, scope: Scope): Column {
  checkRowCall(call, 1, Infinity)
  const given = call.args.at(1)
  const steps = !given ? 1 : given.kind === 'number' ? given.value : NaN
  if (!Number.isInteger(steps)) throw formulaError(given ?? call, 'The steps must be a whole number, 0 or more.')
  const column = evaluateRows(call.args[0], scope)
  const series = call.args.slice(2).map((arg) => evaluateRows(arg, scope))
  return { ...column, values: scope.lag(column.values, steps, series) }
}
