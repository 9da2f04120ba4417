import { InputError } from '@shared/contracts/input-error'
import { grouped, quoted } from '@shared/contracts/wording'
import { formulaError, textOf, type Call, type Expression, type Place } from './syntax'
import { tokenise, type Token } from './tokens'

const MOST_CHARACTERS = 20_000
const MOST_TOKENS = 1000
const MOST_NESTING = 100

export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=']

/** From the loosest to the tightest. */
const LEVELS = [['or'], ['and'], ['not'], COMPARISONS, ['+', '-'], ['*', '/'], ['negate'], ['^']]
const levelOf = (operator: string): number => LEVELS.findIndex((level) => level.includes(operator))

/** With the precedence of mathematics: −x² is −(x²), and powers group from the right. */
export function parseFormula(formula: string): Expression {
  if (formula.trim() === '') throw new InputError('The formula is empty. Type one.')
  const tokens = formula.length > MOST_CHARACTERS ? undefined : tokenise(formula)
  if (!tokens || tokens.length > MOST_TOKENS) {
    throw new InputError(
      `A formula can have at most ${grouped(MOST_CHARACTERS)} characters, and ${grouped(MOST_TOKENS)} names, ` +
        'numbers and signs. Shorten it.',
    )
  }
  return new Parser(tokens).whole()
}

/** By precedence climbing. */
class Parser {
  private at = 0
  private depth = 0

  constructor(private readonly tokens: Token[]) {}

  whole(): Expression {
    const expression = this.expression(0)
    if (this.next.kind !== 'end') throw this.unexpected()
    return expression
  }

  private get next(): Token {
    return this.tokens[this.at]
  }

  private expression(loosest: number): Expression {
    const start = this.next
    if (++this.depth > MOST_NESTING) throw formulaError(start, `A formula can nest at most ${MOST_NESTING} deep.`)
    let left = this.operand()
    for (let compared = false; this.next.kind === 'symbol' && this.next.value !== 'not';) {
      const name = this.next.value
      if (levelOf(name) < loosest) break
      if (compared && COMPARISONS.includes(name)) {
        throw formulaError(this.next, 'Comparisons cannot be chained. Write 1 < x and x < 5.')
      }
      compared = COMPARISONS.includes(name)
      this.at++
      const right = this.expression(levelOf(name) + (name === '^' ? 0 : 1))
      left = { ...this.since(start), kind: 'call', name, args: [left, right] }
    }
    this.depth--
    return left
  }

  private operand(): Expression {
    const token = this.tokens[this.at++]
    const { kind, value } = token
    const place = this.since(token)
    if (kind === 'number') {
      if (!Number.isFinite(Number(value))) throw formulaError(token, 'This number is too large.')
      return { ...place, kind, value: Number(value) }
    }
    if (kind === 'text') return { ...place, kind, text: value }
    if (kind === 'word' && this.take('(')) return this.call(token)
    if (kind === 'word' || kind === 'column') return { ...place, kind: 'column', name: value }
    if (value === 'true' || value === 'false') return { ...place, kind: 'number', value: Number(value === 'true') }
    if (value === '+') return this.expression(levelOf('negate'))
    if (value === '-' || value === 'not') {
      const name = value === '-' ? 'negate' : value
      const args = [this.expression(levelOf(name))]
      return { ...this.since(token), kind: 'call', name, args }
    }
    if (value !== '(') {
      const fault = kind === 'end' ? 'The formula ends too soon' : `${quoted(textOf(token))} is out of place`
      throw formulaError(token, `${fault}: a number, a column or a function belongs here.`)
    }
    const inner = this.expression(0)
    this.close(token)
    return inner
  }

  private call(start: Token): Call {
    const bracket = this.tokens[this.at - 1]
    const args = [this.expression(0)]
    while (this.take(',')) args.push(this.expression(0))
    const where = this.take('where') ? this.expression(0) : undefined
    this.close(bracket)
    return { ...this.since(start), kind: 'call', name: start.value.toLowerCase(), args, where }
  }

  private close(bracket: Token): void {
    if (this.take(')')) return
    throw this.next.kind === 'end' ? formulaError(bracket, 'This bracket is never closed.') : this.unexpected()
  }

  private take(symbol: string): boolean {
    const found = this.next.kind === 'symbol' && this.next.value === symbol
    if (found) this.at++
    return found
  }

  private since({ formula, from }: Place): Place {
    return { formula, from, to: this.tokens[this.at - 1].to }
  }

  private unexpected(): InputError {
    const { kind, value } = this.next
    const shown = quoted(textOf(this.next))
    if (kind !== 'symbol' || value === '(') {
      const fault = `An operator such as * is missing before ${shown}. A name with spaces goes in backticks.`
      return formulaError(this.next, fault)
    }
    return formulaError(this.next, `${shown} is out of place.${value === ',' ? ' Write decimals with a point.' : ''}`)
  }
}
