import { formatCell, isNumeric } from '../format'
import type { ReportTable } from '../report'
import { total } from '../total'
import { oneLine } from './text'

/** A table with its numbers rounded as the window shows them. */
export interface ShownTable {
  header: string[]
  rows: { cells: string[]; highlighted: boolean }[]
  numeric: boolean[]
  /** The characters that each column needs when its words may wrap. */
  widths: number[]
}

/** Longer text goes on several lines. */
const [WIDEST_TEXT, WIDEST_HEADING, PADDING] = [24, 14, 2]
/** The characters that fit across a page in the usual type. */
const PAGE_CHARACTERS = 96

export function shownTable(table: ReportTable): ShownTable {
  const header = table.columns.map(({ title }) => oneLine(title))
  const rows = table.rows.map((row, index) => ({
    cells: row.map((cell, column) => oneLine(formatCell(table, column, cell))),
    highlighted: table.highlighted?.includes(index) ?? false,
  }))
  const widths = header.map((title, column) => {
    const word = Math.max(...title.split(/[ -]/).map(({ length }) => length))
    const cell = rows.reduce((widest, { cells }) => Math.max(widest, cells[column].length), 0)
    return PADDING + Math.max(Math.min(word + 1, WIDEST_HEADING), Math.min(cell, WIDEST_TEXT))
  })
  return { header, rows, widths, numeric: header.map((_, column) => isNumeric(table, column)) }
}

/** How far the type must shrink for the table to fit across a page: 1 if not at all. */
export function scaleToFit({ widths }: ShownTable): number {
  return Math.min(1, PAGE_CHARACTERS / total(widths))
}
