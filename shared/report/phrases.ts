import type { Result } from '../contracts/result'
import { counted, grouped, inSentence } from '../contracts/wording'

/** Pieces of text, of which those that do not apply are falsy. */
export type Parts = (string | false | 0 | null | undefined)[]

export function joined(parts: Parts, separator = ' '): string {
  return parts.filter(Boolean).join(separator)
}

/** "The mean of mpg", to open a sentence. */
export function subjectOf(name: string): string {
  return `The ${inSentence(name)}`
}

export function rowsPhrase({ rows: { used, dropped } }: Result): string {
  return `${counted(used, 'row')}${dropped ? ` (${grouped(dropped)} left out)` : ''}`
}

export function seedPhrase({ analysis: { seed, generator } }: Result): string {
  return `seed ${seed}${generator === 'r' ? ' as in R' : ''}`
}
