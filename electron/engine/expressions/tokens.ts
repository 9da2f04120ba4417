import { KEYWORDS, PLAIN_NAME } from '@shared/contracts/formula-language'
import { quoted } from '@shared/contracts/wording'
import { formulaError, type Place } from './syntax'

export interface Token extends Place {
  kind: 'number' | 'word' | 'column' | 'text' | 'symbol' | 'end'
  /** Without its quotes, and with a symbol in its usual spelling. */
  value: string
}

/** What people bring from R, Python, spreadsheets and word processors. */
const SPELLINGS: Record<string, string | undefined> = {
  '**': '^',
  '=': '==',
  '<>': '!=',
  '&&': 'and',
  '&': 'and',
  '||': 'or',
  '|': 'or',
  '!': 'not',
  '−': '-',
  '×': '*',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
}

const unquote = (text: string): string => text.slice(1, -1).replaceAll(text[0].repeat(2), text[0])

const PATTERNS: [Token['kind'], RegExp, (text: string) => string][] = [
  ['number', /(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy, String],
  ['word', new RegExp(PLAIN_NAME, 'uy'), String],
  ['column', /`([^`]|``)*`/y, unquote],
  ['text', /"([^"]|"")*"|'([^']|'')*'|“[^”]*”/y, unquote],
  ['symbol', /\*\*|&&|\|\||<>|[<>=!]=|[-+*/^(),<>=&|!−×÷≤≥≠]/y, (text) => SPELLINGS[text] ?? text],
]

export function tokenise(formula: string): Token[] {
  const tokens: Token[] = []
  for (let from = 0; from < formula.length;) {
    if (/\s/.test(formula[from])) from++
    else from = tokens[tokens.push(tokenAt(formula, from)) - 1].to
  }
  return [...tokens, { kind: 'end', value: '', formula, from: formula.length, to: formula.length }]
}

function tokenAt(formula: string, from: number): Token {
  for (const [kind, pattern, read] of PATTERNS) {
    pattern.lastIndex = from
    const text = pattern.exec(formula)?.[0]
    if (text === undefined) continue
    const place = { formula, from, to: pattern.lastIndex }
    const isKeyword = kind === 'word' && KEYWORDS.includes(text.toLowerCase())
    return isKeyword ? { ...place, kind: 'symbol', value: text.toLowerCase() } : { ...place, kind, value: read(text) }
  }
  const [character] = formula.slice(from)
  const fault = /["'`“]/.test(character)
    ? 'This quotation mark is never closed.'
    : `${quoted(character)} has no meaning in a formula. If it is part of a column’s name, put the name in backticks.`
  throw formulaError({ formula, from, to: from + 1 }, fault)
}
