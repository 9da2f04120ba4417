import { textOf, type RawCell } from './cells'
import { dateParser, inAnyOrder, type WrittenDate } from './dates'
import { isMissingValue } from './missing'
import { Form, numberParser, parseNumber, type WrittenNumber } from './numbers'
import { Spellings } from './spelling'

export type Value = WrittenNumber | WrittenDate

/** What a cell could be: a number, a date, a word, or nothing. */
export type Content = Value | 'word' | 'missing'

const spellings = new Spellings<Value>()

const MAY_BE_VALUE = /\p{Nd}|\p{Sc}/u

export function contentOf(cell: RawCell): Content {
  return quickValue(cell) ?? parseContent(textOf(cell))
}

/** A workbook's own number or date, or text that is spelt as an earlier value was. */
export function quickValue(cell: RawCell): Value | undefined {
  if (typeof cell === 'string') return spellings.find(cell)?.(cell)
  if (typeof cell !== 'number') return inAnyOrder(cell.getTime())
  return { point: cell, comma: cell, unit: '', form: Number.isInteger(cell) ? Form.whole : Form.stored }
}

function parseContent(text: string): Content {
  return (MAY_BE_VALUE.test(text) ? parseValue(text) : undefined) ?? (isMissingValue(text) ? 'missing' : 'word')
}

function parseValue(text: string): Value | undefined {
  const known = spellings.find(text)
  if (known) return known(text)
  const number = parseNumber(text)
  const parse = number ? numberParser(text) : dateParser(text)
  if (parse) spellings.add(text, parse)
  return number ?? parse?.(text)
}

export function isValue(content: Content): content is Value {
  return typeof content === 'object'
}
