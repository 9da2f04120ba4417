import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { excerpt, fix, rowList } from '../notes'
import { countFilled, isBlank, textOf, type RawCell } from '../values/cells'
import { findTop, type Top } from './header'
import { ROW_NAMES, uniqueNames, withGroups } from './names'
import { Body, shapesOf, type Shape } from './shapes'
import { namesIndex, rowAfter } from './units'

/** Where a table lies in its file. */
export interface Layout {
  /** 0 for none. */
  headerRow: number
  firstRow: number
  /** As in the file, and as in the table: one for each cell of a row. */
  given: string[]
  names: string[]
  body: Body
  /** The first rows of data. */
  sample: Shape[]
  notes: Warning[]
}

/** From the first rows of a file. */
export function findLayout(rows: RawCell[][], options: ImportOptions): Layout {
  const shapes = shapesOf(rows, 1)
  if (shapes.length === 0)
    throw new InputError('There are no data: the table is empty. Choose a file or sheet that holds some rows.')
  const body = new Body(
    shapes.filter(({ row }) => row >= Math.min(options.headerRow ?? 0, shapes[shapes.length - 1].row)),
  )
  const { header, firstRow } =
    options.headerRow === undefined ? findTop(shapes, body) : chosenTop(shapes, body, options.headerRow)
  const sample = shapes.filter(({ row }) => row >= firstRow)
  const given = header
    ? withGroups(
        headerNames(header, sample),
        shapes.find(({ row }) => row === header.row - 1),
      )
    : new Array<string>(Math.max(...sample.map(({ cells }) => cells.length))).fill('')
  const last = shapes.findLast(({ row }) => row < firstRow)
  if (header && last && namesIndex(last, header, body)) given[0] = last.texts[0]
  const hasRowNames = header && given[0] === '' && !given.includes(ROW_NAMES) && startsWithRowNames(sample)
  const names = uniqueNames(hasRowNames ? given.with(0, ROW_NAMES) : given)
  const skipped = shapes.filter((shape) => shape.row < firstRow && shape !== header)
  return {
    headerRow: header?.row ?? 0,
    firstRow,
    given,
    names,
    body,
    sample,
    notes: topNotes(skipped, header, firstRow, sample.length, options),
  }
}

function chosenTop(shapes: Shape[], body: Body, headerRow: number): Top {
  if (headerRow === 0) {
    const { header, firstRow } = findTop(shapes, body)
    return { firstRow: header?.row ?? firstRow }
  }
  const header = shapes.find(({ row }) => row === headerRow)
  if (!header)
    throw new InputError(
      `Row ${headerRow} is empty, so it cannot be the header row. Choose the row that holds the column names.`,
    )
  return { header, firstRow: rowAfter(header, shapes, body) }
}

function headerNames({ cells }: Shape, sample: Shape[]): string[] {
  const names = cells.map((cell) => textOf(cell).replace(/\s+/g, ' '))
  // NumPy writes its header as a comment.
  if (names.length > 1) names[0] = names[0].replace(/^# (?!of )/, '')
  // R leaves out the header's cell above its row names.
  const longer = sample.filter((shape) => shape.cells.length === cells.length + 1)
  const isShort = longer.length * 2 > sample.length && longer.some((shape) => !isBlank(shape.cells[cells.length]))
  return isShort && startsWithRowNames(longer) ? ['', ...names] : names
}

function startsWithRowNames(sample: Shape[]): boolean {
  const labels = sample.map(({ texts }) => texts[0])
  const isMeasure = sample.some(({ texts }) => /^-?\d*[.,]\d+$/.test(texts[0]))
  return countFilled(labels) === labels.length && new Set(labels).size === labels.length && !isMeasure
}

export function describeRows(shapes: Shape[]): string {
  return `${rowList(shapes.map(({ row }) => row))} (${excerpt(shapes[0].texts.filter(Boolean).join(', '))})`
}

function topNotes(
  skipped: Shape[],
  header: Shape | undefined,
  firstRow: number,
  rows: number,
  options: ImportOptions,
): Warning[] {
  const notes: Warning[] = []
  const above = skipped.filter(({ row }) => row < (header?.row ?? firstRow))
  const below = skipped.slice(above.length)
  const chosen = options.headerRow !== undefined
  if (above.length && !chosen)
    notes.push({ code: 'skipped-title', message: `Skipped ${describeRows(above)} above the table.` })
  if (below.length)
    notes.push({
      code: 'skipped-units',
      message: `Skipped ${describeRows(below)} below the header, as units or descriptions.`,
    })
  if (!header && !chosen) {
    notes.push({
      code: 'no-header',
      message: `Row ${firstRow} looks like data, not a header, so the columns were named column_1, column_2 and so on.`,
      fixes: [
        rows === 1
          ? fix('Read the row as one column', { transpose: true })
          : fix(`Use row ${firstRow} as the header`, { headerRow: firstRow }),
      ],
    })
  }
  return notes
}
