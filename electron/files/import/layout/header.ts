import { isValue } from '../values/content'
import { isSeries } from './series'
import type { Body, Shape } from './shapes'
import { FLAGGED_VALUE, isUnits, rowAfter } from './units'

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

/** Of two rows of names, the upper wins a tie, unless it reads as a title or groups the names below. */
function replaces(later: Shape, earlier: Shape, body: Body): boolean {
  if (isUnits(later) && !later.afterBlank && earlier.filled >= later.filled && body.filled > 2) return false
  const names = (shape: Shape): string[] =>
    shape.texts.filter((text, column) => text && (body.oddWords(shape) === 0 || !isValue(shape.contents[column])))
  const [before, after] = [names(earlier), names(later)]
  if (after.length !== before.length)
    return (
      after.length > before.length && (later.afterBlank || body.oddWords(later) > 0 || body.oddWords(earlier) === 0)
    )
  if (body.oddWords(later) < body.typed.length || isUnits(later)) return false
  if (!later.afterBlank && after.some((text) => FLAGGED_VALUE.test(text))) return false
  const isTitle = body.filled === 1 ? before[0].includes(' ') : body.filled === 2 && body.typed.length === 2
  return isTitle || later.afterBlank || isLabelled(earlier) || new Set(after).size > new Set(before).size
}

/** With no values to go by, the header is the first full row, unless its every word is also a category below. */
function topOfText(shapes: Shape[], body: Body): Top {
  const least = body.filled > 2 ? body.filled - 1 : body.filled
  const first =
    shapes.find(({ filled, texts }) => filled >= least || (filled === least - 1 && texts[0] === '')) ?? shapes[0]
  const isCategories = first.texts.every((_, column) => body.recurs(first, column))
  return isCategories ? { firstRow: first.row } : { header: first, firstRow: first.row + 1 }
}
