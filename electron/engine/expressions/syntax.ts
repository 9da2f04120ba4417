import { InputError } from '@shared/contracts/input-error'

/** A stretch of a formula's text. */
export interface Place {
  formula: string
  from: number
  to: number
}

/** An operator is a call too, by its symbol or keyword; a leading minus is `negate`. */
export interface Call extends Place {
  kind: 'call'
  name: string
  args: Expression[]
  where?: Expression
}

export type Expression =
  | Call
  | (Place & { kind: 'number'; value: number })
  | (Place & { kind: 'text'; text: string })
  | (Place & { kind: 'column'; name: string })

export function textOf({ formula, from, to }: Place): string {
  return formula.slice(from, to)
}

export function mentionsLag(formula: string): boolean {
  return /\blag\s*\(/i.test(formula)
}

const CONTEXT = 24

/** Its message shows the place, so that it reads the same in the window and in a terminal. */
export function formulaError({ formula, from }: Place, fault: string): InputError {
  const before = (from > CONTEXT ? '…' : '') + formula.slice(Math.max(0, from - CONTEXT), from)
  const after = formula.slice(from, from + CONTEXT) + (formula.length > from + CONTEXT ? '…' : '')
  return new InputError(`${fault} See character ${from + 1}: ${before}▸${after}`)
}

export function requireArguments(call: Call, least: number, most: number, usage: string): void {
  if (call.args.length < least || call.args.length > most) {
    throw formulaError(call, `This has too ${call.args.length < least ? 'few' : 'many'} arguments. Write ${usage}.`)
  }
}

/** Never reaches a name that every object has, such as `constructor`. */
export function entryOf<Entry>(table: Record<string, Entry>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined
}
