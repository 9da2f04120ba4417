import { ROW_FUNCTIONS, SUMMARY_FUNCTIONS, type FunctionHelp } from '@shared/contracts/formula-language'
import { listed, quoted } from '@shared/contracts/wording'
import { entryOf, formulaError, requireArguments, type Call } from './syntax'

type Operation = (a: number, b: number) => number

const ONE_ARGUMENT: Record<string, Operation> = {
  negate: (a) => -a,
  not: (a) => Number(a === 0),
  log: Math.log,
  log10: Math.log10,
  log2: Math.log2,
  exp: Math.exp,
  sqrt: Math.sqrt,
  abs: Math.abs,
  sign: Math.sign,
  floor: Math.floor,
  ceiling: Math.ceil,
  sin: Math.sin,
  cos: Math.cos,
}

export const OPERATIONS: Record<string, Operation> = {
  ...ONE_ARGUMENT,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => a ** b,
  '==': (a, b) => Number(a === b),
  '!=': (a, b) => Number(a !== b),
  '<': (a, b) => Number(a < b),
  '<=': (a, b) => Number(a <= b),
  '>': (a, b) => Number(a > b),
  '>=': (a, b) => Number(a >= b),
  and: (a, b) => Number(a !== 0 && b !== 0),
  or: (a, b) => Number(a !== 0 || b !== 0),
  round,
}

function round(value: number, digits: number): number {
  const scale = 10 ** Math.trunc(digits)
  // The nudge rounds 1.005 as it was typed, not as the slightly smaller number that stands for it.
  const scaled = Math.abs(value) * scale
  return scaled > 1e15 ? value : (Math.sign(value) * Math.round(scaled * (1 + Number.EPSILON))) / scale
}

/** Checks a call of arithmetic, and returns what does it. An argument that is left out counts as 0. */
export function operationOf(call: Call): Operation {
  const operation = entryOf(OPERATIONS, call.name)
  if (!operation) {
    const known = listed([...Object.keys(SUMMARY_FUNCTIONS), ...Object.keys(ROW_FUNCTIONS)], Infinity)
    throw formulaError(call, `There is no function named ${quoted(call.name)}. The functions are ${known}.`)
  }
  checkRowCall(call, 1, call.name in ONE_ARGUMENT ? 1 : 2)
  return operation
}

export function checkRowCall(call: Call, least: number, most: number): void {
  if (call.where) throw formulaError(call.where, 'Only a summary such as mean can have a “where” condition.')
  requireArguments(call, least, most, entryOf<FunctionHelp>(ROW_FUNCTIONS, call.name)?.usage ?? `${call.name}(x)`)
}

export function applyToRows(
  name: string,
  operation: Operation,
  a: Float64Array,
  b: Float64Array | undefined,
  out: Float64Array,
): void {
  for (let row = 0; row < out.length; row++) out[row] = applyOperation(name, operation, a[row], b ? b[row] : 0)
}

/**
 * NaN is a missing value, and Infinity an undefined one such as log(−1). They are kept apart because a row may be
 * left out for the first, but never silently for the second.
 */
export function applyOperation(name: string, operation: Operation, a: number, b: number): number {
  if (Number.isFinite(a) && Number.isFinite(b)) {
    const result = operation(a, b)
    return Number.isFinite(result) ? result : Infinity
  }
  const known = Number.isFinite(a) ? a : b
  if (name === 'and' && known === 0) return 0
  if (name === 'or' && known !== 0 && Number.isFinite(known)) return 1
  return Number.isNaN(a) || Number.isNaN(b) ? NaN : Infinity
}
