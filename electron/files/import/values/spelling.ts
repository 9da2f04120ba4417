// Two texts are spelt alike if they differ only in their digits, as 1,234.50 and 9,876.10 do. The cells of a column
// have few spellings, so each spelling is analysed once, and then only the digits of each cell are read.

/** For texts of one spelling. Gives nothing for digits that make no sense, such as 30 February. */
export type Parser<Value> = (text: string) => Value | undefined

export interface Span {
  start: number
  length: number
}

export const ZERO = 48
const LONGEST_KEPT = 60
/** Room for the twelve names of months. */
const MOST_OF_ONE_LENGTH = 16

export function isDigit(code: number): boolean {
  return (code - ZERO) >>> 0 < 10
}

export function digitsAt(text: string, { start, length }: Span): number {
  let value = 0
  for (let at = start; at < start + length; at++) value = value * 10 + (text.charCodeAt(at) - ZERO)
  return value
}

/** Where each group of a match lies. One that took no part is empty. */
export function spansOf({ indices }: RegExpExecArray): Span[] {
  return (indices ?? []).slice(1).map(([start, end] = [0, 0]) => ({ start, length: end - start }))
}

/** The parsers of the latest spellings. */
export class Spellings<Value> {
  private readonly byLength = Array.from(
    { length: LONGEST_KEPT },
    (): { model: number[]; parse: Parser<Value> }[] => [],
  )

  find(text: string): Parser<Value> | undefined {
    if (text.length >= LONGEST_KEPT) return undefined
    for (const { model, parse } of this.byLength[text.length]) {
      let at = 0
      while (at < model.length && model[at] === spellingAt(text, at)) at++
      if (at === model.length) return parse
    }
    return undefined
  }

  add(text: string, parse: Parser<Value>): void {
    const known = this.byLength.at(text.length) ?? []
    const model = Array.from({ length: text.length }, (_, at) => spellingAt(text, at))
    if (known.unshift({ model, parse }) > MOST_OF_ONE_LENGTH) known.pop()
  }
}

function spellingAt(text: string, at: number): number {
  const code = text.charCodeAt(at)
  return isDigit(code) ? ZERO : code
}
