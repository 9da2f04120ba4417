import type { Result } from '../../contracts/result'
import { counted, grouped, listed, quoted } from '../../contracts/wording'

/** A longer list of columns is only counted. */
const MOST_NAMED = 12

/** "392 rows", or "392 of the 397 rows". */
export function rowsUsed({ rows: { used, dropped } }: Result): string {
  return dropped ? `${grouped(used)} of the ${counted(used + dropped, 'row')}` : counted(used, 'row')
}

export function named(names: readonly string[], noun: string): string {
  return names.length > MOST_NAMED ? counted(names.length, noun) : listed(names.map(quoted), MOST_NAMED)
}

export function seedSentence({ analysis }: Result): string {
  const { seed, generator } = analysis
  const plain = `The random seed was ${seed}.`
  if (generator !== 'r') return plain
  const asR = `were drawn as R draws them after set.seed(${seed}).`
  if (analysis.kind !== 'prediction-error' || !(analysis.nested ?? analysis.interval)) return `Rows ${asR}`
  // Inner folds always come from our own generator.
  return 'repeats' in analysis.scheme ? `${plain} Only the scheme’s own splits ${asR}` : plain
}

export function positiveSentence({ positive }: Result): string | undefined {
  return positive && `The positive class was ${quoted(positive)}.`
}
