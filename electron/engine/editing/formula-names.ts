import type { Rename } from '@shared/contracts/edit'
import { nameInFormula } from '@shared/contracts/formula-language'
import { tokenise, type Token } from '../expressions/tokens'

/** A word before a bracket is a function, even if a column has the same name. */
function columnTokens(formula: string): Token[] {
  const tokens = tokenise(formula)
  const isBracket = ({ kind, value }: Token): boolean => kind === 'symbol' && value === '('
  return tokens.filter(({ kind }, at) => kind === 'column' || (kind === 'word' && !isBracket(tokens[at + 1])))
}

export function namesIn(formula: string): string[] {
  return [...new Set(columnTokens(formula).map(({ value }) => value))]
}

export function renameInFormula(formula: string, { from, to }: Rename): string {
  return columnTokens(formula)
    .filter(({ value }) => value === from)
    .reduceRight((text, token) => text.slice(0, token.from) + nameInFormula(to) + text.slice(token.to), formula)
}
