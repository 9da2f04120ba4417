import { applyOperation, OPERATIONS } from '../expressions/operations'
import { Trouble } from './estimator'

/** The part of a formula outside its summaries. */
export type Arithmetic =
  | { kind: 'number'; value: number }
  | { kind: 'summary'; index: number }
  | { kind: 'call'; name: string; args: Arithmetic[] }

export interface Workspace {
  summaries: Float64Array
  trouble: number
}

/** Returns a function that works the formula out from the summaries in the workspace. Infinity means undefined. */
export function compileArithmetic(arithmetic: Arithmetic, workspace: Workspace): () => number {
  if (arithmetic.kind === 'number') return () => arithmetic.value
  if (arithmetic.kind === 'summary') return () => workspace.summaries[arithmetic.index]
  const { name, args } = arithmetic
  const [first, second = () => 0, third] = args.map((arg) => compileArithmetic(arg, workspace))
  if (name === 'if') {
    return () => {
      const holds = first()
      return Number.isFinite(holds) ? (holds ? second : third)() : holds
    }
  }
  const operation = name === '-' ? subtract : OPERATIONS[name]
  const right = name === '/' ? watchingSign(second, workspace) : second
  return () => applyOperation(name, operation, first(), right())
}

/** Two summaries that differ only by rounding are equal, which matters when the difference is a denominator. */
function subtract(a: number, b: number): number {
  return Math.abs(a - b) < 4e-15 * Math.abs(a) ? 0 : a - b
}

/** A denominator that changes sign comes arbitrarily close to zero on the way. */
function watchingSign(denominator: () => number, workspace: Workspace): () => number {
  let first: number | undefined
  return () => {
    const value = denominator()
    first ??= value
    if (value * first < 0 && Number.isFinite(value)) workspace.trouble |= Trouble.denominator
    return value
  }
}
