import type { Body, Shape } from './shapes'

const UNIT =
  /^[([].*[)\]]$|^[%°µ]|^\w{1,4}\/\w{1,4}$|^([mck]?[mg]|m?[sl]|sec|min|h|years?|days?|units?|usd|eur|\p{Sc}|-|)$/iu

/** Such as <0.1 or 1.5 p. */
export const FLAGGED_VALUE = /^[<>≤≥~]=? ?\d|^-?\d+[.,]\d+ ?\D{1,2}$/

export function isUnits({ texts }: Shape): boolean {
  return texts.every((text) => UNIT.test(text))
}

/** The first row of data, past any rows of units or descriptions below the header. */
export function rowAfter(header: Shape, shapes: Shape[], body: Body): number {
  let row = header.row + 1
  for (const shape of shapes.filter((other) => other.row > header.row)) {
    if (body.values(shape) > 0 || !(describesColumns(shape, body) || namesIndex(shape, header, body))) break
    row = shape.row + 1
  }
  return row
}

/** Below a header of several rows, pandas puts the name of the first column in a row of its own. */
export function namesIndex(shape: Shape, header: Shape, body: Body): boolean {
  return (
    shape.row > header.row + 1 &&
    shape.filled === 1 &&
    body.filled > 1 &&
    body.typed.includes(0) &&
    shape.contents[0] === 'word'
  )
}

/** One word, or one that recurs, is more likely a stray in the data. */
function describesColumns(shape: Shape, body: Body): boolean {
  const words = body.typed.filter((column) => shape.contents[column] === 'word')
  if (words.length === 0)
    return body.filled > 1 && body.typed.length > 0 && shape.texts.every((text) => text === '' || text === '-')
  if (words.some((column) => body.recurs(shape, column) || FLAGGED_VALUE.test(shape.texts[column]))) return false
  return isUnits(shape) || new Set(words.map((column) => shape.texts[column])).size > 1
}
