import Papa from 'papaparse'
import type { Sheet } from '../../contracts/ipc/exports'
import type { Cell, ReportTable } from '../report'

export function sheetOf({ title, columns, rows }: ReportTable): Sheet {
  return { title, header: columns.map((column) => column.title), rows }
}

/** Text that a spreadsheet would run. A signed number is safe, even where it is the name of a level. */
export const FORMULA = /^(?![+-]\d*\.?\d+(e[+-]?\d+)?$)[=+\-@\t\r]/i

/** Numbers at full precision, and null as an empty cell. */
export function delimited(header: string[], rows: Iterable<Cell[]>, delimiter: string): string {
  // Levels repeat, and quoting is the slow part.
  const known = new Map<string, string>()
  const fieldOf = (cell: Cell): string => {
    if (typeof cell !== 'string') return String(cell ?? '')
    const field = known.get(cell) ?? Papa.unparse([[cell]], { delimiter, escapeFormulae: FORMULA })
    known.set(cell, field)
    return field
  }
  // A bare empty line would not count as a row.
  const lineOf = (cells: Cell[]): string => `${cells.map(fieldOf).join(delimiter) || '""'}\r\n`
  return lineOf(header) + Array.from(rows, lineOf).join('')
}
