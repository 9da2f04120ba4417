import { isValue } from '../columns/evidence'
import type { Body, Shape } from './shapes'

const UNIT =
  /^[([].*[)\]]$|^[%°µ]|^\w{1,4}\/\w{1,4}$|^([mck]?[mg]|m?[sl]|sec|min|h|years?|days?|units?|usd|eur|\p{Sc}|-|)$/iu
const MOST_TITLE_ROWS = 50

export interface Top {
  header?: Shape
  /** The row of the file where the data start. */
  firstRow: number
}

/** The header is the row with the most names above the first full row of values. */
export function findTop(all: Shape[], body: Body): Top {
  const shapes = all.slice(tableStart(all, body))
  const isWide = ({ filled, texts }: Shape): boolean =>
    filled * 2 >= body.filled &&
    (filled > 1 || body.filled === 1 || texts[0] === '' || (texts.length === 1 && /^\w+$/.test(texts[0])))
  const firstData = shapes.findIndex((shape, index) => isData(shape, body) && !isSeries(shape, shapes[index + 1]))
  if (firstData < 0) return topOfText(shapes, body)

  let header: Shape | undefined
  for (const [index, shape] of shapes.slice(0, firstData).entries()) {
    const isNames =
      body.oddWords(shape) > 0 ||
      isSeries(shape, shapes[index + 1]) ||
      (body.values(shape) === 0 && shape.contents.includes('word'))
    if (isNames && isWide(shape) && (!header || replaces(shape, header, body))) header = shape
  }
  if (header) return { header, firstRow: rowAfter(header, shapes, body) }
  return {
    firstRow: (
      shapes.find((shape) => body.values(shape) > 0 && body.oddWords(shape) === 0 && !isLabelled(shape)) ??
      shapes[firstData]
    ).row,
  }
}

/** Skips comments, and a short block of details such as "Rows, 40" that a blank row parts from a header. */
function tableStart(shapes: Shape[], body: Body): number {
  const uncommented = shapes.findIndex(({ texts }) => !texts[0].startsWith('#'))
  const start =
    uncommented > 0 &&
    body.oddWords(shapes[uncommented]) > 0 &&
    body.values(shapes[uncommented]) === 0 &&
    shapes[uncommented].filled >= body.filled &&
    !isUnits(shapes[uncommented])
      ? uncommented
      : 0
  const parted = shapes.findIndex(
    (shape, index) =>
      index < MOST_TITLE_ROWS &&
      index < shapes.length - 2 &&
      shape.afterBlank &&
      shape.filled >= Math.max(2, body.filled) &&
      body.typed.length > 0 &&
      body.oddWords(shape) === body.typed.length &&
      !body.typed.some((column) => body.recurs(shape, column)) &&
      shapes.slice(0, index).every(({ filled, contents }) => filled <= 2 && contents[0] === 'word') &&
      (index <= 5 || index * 2 < shapes.length),
  )
  return Math.max(start, parted)
}

function isData(shape: Shape, body: Body): boolean {
  return body.values(shape) > 0 && body.oddWords(shape) === 0 && shape.filled >= body.filled && !isLabelled(shape)
}

/** As in "Exported:". */
export function isLabelled({ texts }: Shape): boolean {
  return /[:=]$/.test(texts[0])
}

/** Names that are numbers or dates: years, pandas's 0, 1, 2, or equal steps, above a row that is nothing like them. */
function isSeries(shape: Shape, next?: Shape): boolean {
  const steady = ({ contents, texts }: Shape): boolean => {
    const values = contents.filter(isValue)
    if (values.length < 2 || !contents.slice(-values.length).every(isValue)) return false
    if (values.every((value) => 'dmy' in value)) return true
    const numbers = values.map((value) => ('point' in value ? value.point : NaN))
    const rising = numbers.every((number, index) => index === 0 || number > numbers[index - 1])
    const even = numbers.every((number, index) => number === numbers[0] + index * (numbers[1] - numbers[0]))
    const years = numbers.every((number) => Number.isInteger(number) && number >= 1800 && number <= 2100)
    const counting =
      texts.at(-1) === String(numbers.length - 1) && numbers[0] === 0 && (numbers.length > 2 || texts[0] === '')
    return (
      rising &&
      (years || (even && (counting || numbers.length > 4 || (numbers.length > 2 && values.length < contents.length))))
    )
  }
  const alike = (other: Shape): boolean =>
    steady(other) || other.texts.every((text, column) => text.length === shape.texts[column]?.length && text.length > 3)
  return steady(shape) && next !== undefined && !alike(next)
}

function replaces(later: Shape, earlier: Shape, body: Body): boolean {
  if (isUnits(later) && !later.afterBlank && earlier.filled >= later.filled && body.filled > 2) return false
  const names = (shape: Shape): string[] =>
    shape.texts.filter((text, column) => text && (body.oddWords(shape) === 0 || !isValue(shape.contents[column])))
  const [before, after] = [names(earlier), names(later)]
  if (after.length !== before.length)
    return after.length > before.length && (body.oddWords(later) > 0 || body.oddWords(earlier) === 0)
  if (body.oddWords(later) < body.typed.length || isUnits(later)) return false
  const isTitle = body.filled === 1 ? before[0].includes(' ') : body.filled === 2 && body.typed.length === 2
  return isTitle || later.afterBlank || isLabelled(earlier) || new Set(after).size > new Set(before).size
}

function isUnits({ texts }: Shape): boolean {
  return texts.every((text) => UNIT.test(text))
}

/** Passes over rows of units or descriptions. One word among values is more likely a stray in the data. */
export function rowAfter(header: Shape, shapes: Shape[], body: Body): number {
  let row = header.row + 1
  for (const shape of shapes.filter((other) => other.row > header.row)) {
    const words = body.oddWords(shape)
    const distinct = new Set(body.typed.map((column) => shape.texts[column])).size
    const isNew = body.typed.every((column) => shape.contents[column] !== 'word' || !body.recurs(shape, column))
    if (body.values(shape) > 0 || words === 0 || !isNew || !(isUnits(shape) || (words > 1 && distinct > 1))) break
    row = shape.row + 1
  }
  return row
}

/** With no values to go by, the header is the first full row, unless its every word is also a category below. */
function topOfText(shapes: Shape[], body: Body): Top {
  const least = body.filled > 2 ? body.filled - 1 : body.filled
  const first =
    shapes.find(({ filled, texts }) => filled >= least || (filled === least - 1 && texts[0] === '')) ?? shapes[0]
  const isCategories = first.texts.every((_, column) => body.recurs(first, column))
  return isCategories ? { firstRow: first.row } : { header: first, firstRow: first.row + 1 }
}
