import { cellOf, type Table } from '@engine/table/table'
import type { Cell } from '@shared/report/report'
import Papa from 'papaparse'

/** Without it Excel takes the file for the local code page. */
const BYTE_ORDER_MARK = '\uFEFF'
/** Text that a spreadsheet would run. A signed number is safe, even where it is the name of a level. */
const FORMULA = /^(?![+-]\d*\.?\d+(e[+-]?\d+)?$)[=+\-@\t\r]/i

/** Numbers at full precision, and null as an empty cell. */
export function toCsv(header: string[], rows: Iterable<Cell[]>): string {
  // A bare empty line would not count as a row.
  const quotes = (cell: Cell): boolean => header.length === 1 && cell === ''
  const lineOf = (cells: Cell[]): string =>
    `${Papa.unparse([cells.map((cell) => cell ?? '')], { escapeFormulae: FORMULA, quotes })}\r\n`
  return BYTE_ORDER_MARK + lineOf(header) + Array.from(rows, lineOf).join('')
}

export function tableToCsv(table: Table): string {
  return toCsv(
    table.columns.map(({ name }) => name),
    rowsOf(table),
  )
}

function* rowsOf({ rows, columns }: Table): Generator<Cell[]> {
  for (let row = 0; row < rows; row++) yield columns.map((column) => cellOf(column, row))
}
