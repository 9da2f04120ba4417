import { nameInFormula, type FunctionHelp } from '@shared/contracts/formula-language'
import type { ColumnSummary } from '@shared/contracts/table'

export interface Completion {
  label: string
  detail: string
  /** Replaces the text from `from` up to the caret. */
  insert: string
  from: number
}

const MOST_COMPLETIONS = 8
/** Closed quotes, which hold nothing to complete. */
const QUOTED = /`[^`]*`|"[^"]*"|'[^']*'/g
const UNFINISHED = /["'].*$|`.*$|[\p{L}\p{M}\p{N}_.]+$/su

/** The columns and functions that the word before the caret could become. */
export function completionsFor(
  beforeCaret: string,
  columns: Pick<ColumnSummary, 'name' | 'type'>[],
  functions: Record<string, FunctionHelp>,
): Completion[] {
  const unfinished = UNFINISHED.exec(beforeCaret.replace(QUOTED, (text) => ' '.repeat(text.length)))
  const afterBracket = /\(\s*$/.test(beforeCaret)
  if (unfinished ? /^["'\d.]/.test(unfinished[0]) : !afterBracket) return []
  const from = unfinished?.index ?? beforeCaret.length
  const typed = beforeCaret.slice(from)
  const starts = (name: string): boolean => name.toLowerCase().startsWith(typed.replace(/^`/, '').toLowerCase())

  const ofColumns = columns
    .filter(({ name }) => starts(name))
    .slice(0, MOST_COMPLETIONS)
    .map(({ name, type }) => ({ label: name, detail: type, insert: nameInFormula(name), from }))
  const ofFunctions = Object.entries(functions)
    .filter(([name]) => !typed.startsWith('`') && starts(name))
    .map(([name, { usage, help }]) => ({ label: usage, detail: help, insert: `${name}(`, from }))
  return [...ofColumns, ...ofFunctions].filter(({ insert }) => insert !== typed).slice(0, MOST_COMPLETIONS)
}

/** Where a fault from the formula's parser points, counting from 0. */
export function placeOf(fault: string): number | undefined {
  const place = /See character (\d+):/.exec(fault)
  return place ? Number(place[1]) - 1 : undefined
}
