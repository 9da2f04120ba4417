import { contentOf, isValue, type Content } from '../values/content'
import { countFilled, textOf, type RawCell } from '../values/cells'

/** A row that is not blank, as the search for the table's edges sees it. */
export interface Shape {
  /** In the file, from 1. */
  row: number
  cells: RawCell[]
  /** Of the first columns only, which say enough. */
  texts: string[]
  contents: Content[]
  filled: number
  afterBlank: boolean
}

export const COLUMNS_SEEN = 200
const RULE = /^[-=:+|_ ─]*$/

export function shapesOf(rows: RawCell[][], firstRow: number): Shape[] {
  const shapes = rows.flatMap((cells, index) => {
    const texts = cells.slice(0, COLUMNS_SEEN).map(textOf)
    if (countFilled(cells) === 0 || isRule(texts)) return []
    const contents = cells.slice(0, COLUMNS_SEEN).map(contentOf)
    return [{ row: firstRow + index, cells, texts, contents, filled: countFilled(texts), afterBlank: false }]
  })
  for (const [index, shape] of shapes.entries()) shape.afterBlank = index > 0 && shapes[index - 1].row < shape.row - 1
  return shapes
}

/** A line drawn across a table, as in Markdown. */
export function isRule(texts: string[]): boolean {
  return texts.every((text) => RULE.test(text)) && texts.some((text) => /[-=_─]{3}/.test(text))
}

/** What the body of a table looks like, so that other rows stand out. */
export class Body {
  /** The columns that hold numbers or dates. */
  readonly typed: number[]
  /** How many cells a usual row fills. */
  readonly filled: number

  constructor(private readonly shapes: Shape[]) {
    const fullest = Math.max(...shapes.map(({ filled }) => filled))
    const wide = shapes.filter(({ filled }) => filled * 2 > fullest || filled > 2)
    const count = (rows: Shape[], column: number, test: (content: Content) => boolean): number =>
      rows.filter(({ contents }) => test(contents[column])).length
    const width = Math.max(...shapes.map(({ texts }) => texts.length))
    this.typed = Array.from({ length: width }, (_, column) => column).filter((column) => {
      const values = count(shapes, column, isValue)
      // One word is the header.
      return values > 0 && values >= count(wide, column, (content) => content === 'word') - 1
    })
    const valued = shapes.filter((shape) => this.values(shape) > 0)
    const sizes = (valued.length ? valued : shapes).map(({ filled }) => filled).sort((a, b) => a - b)
    this.filled = sizes[sizes.length >> 1]
  }

  values({ contents }: Shape): number {
    return this.typed.filter((column) => isValue(contents[column])).length
  }

  /** Words where values belong. */
  oddWords({ contents }: Shape): number {
    return this.typed.filter((column) => contents[column] === 'word').length
  }

  /** Whether another row has the same text in this column. */
  recurs({ row, texts }: Shape, column: number): boolean {
    return this.shapes.some((other) => other.row !== row && other.texts[column] === texts[column])
  }
}
