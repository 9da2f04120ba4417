import { isValue } from '../values/content'
import type { Shape } from './shapes'

/** Column names that are numbers or dates, above a row that is nothing like them. */
export function isSeries(shape: Shape, next?: Shape): boolean {
  if (!next || !isOrderly(shape) || isOrderly(next)) return false
  return !next.texts.every((text, column) => text.length > 3 && text.length === shape.texts[column]?.length)
}

/** Dates, rising years, pandas's 0, 1, 2, or too many equal steps to be chance. */
function isOrderly({ contents: all, texts }: Shape): boolean {
  // A line may end in a separator.
  const contents = all.slice(0, texts.findLastIndex(Boolean) + 1)
  const values = contents.filter(isValue)
  if (values.length < 2 || !contents.slice(-values.length).every(isValue)) return false
  if (values.every((value) => 'dmy' in value)) return true
  const numbers = values.map((value) => ('point' in value ? value.point : NaN))
  if (!numbers.every((number, index) => index === 0 || number > numbers[index - 1])) return false
  if (numbers.every((number) => Number.isInteger(number) && number >= 1800 && number <= 2100)) return true
  const even = numbers.every((number, index) => number === numbers[0] + index * (numbers[1] - numbers[0]))
  const counting = numbers[0] === 0 && numbers[1] === 1
  const labelled = values.length < contents.length
  const least = counting ? (texts[0] === '' ? 2 : 3) : labelled ? 3 : 5
  return even && numbers.length >= least
}
