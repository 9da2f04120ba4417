import Papa from 'papaparse'
import type { Sheet } from '../../contracts/ipc/exports'
import type { Cell, ReportTable } from '../report'

export function sheetOf({ title, columns, rows }: ReportTable): Sheet {
  return { title, header: columns.map((column) => column.title), rows }
}

/** Text that a spreadsheet would run. A signed number is safe, even where it is the name of a level. */
export const FORMULA = /^(?![+-]\d*\.?\d+(e[+-]?\d+)?$)[=+\-@\t\r]/i

/** Numbers at full precision, and null as an empty cell. */
export function delimited(header: string[], rows: Cell[][], delimiter: string): string {
  const fieldsOf = (cells: Cell[]): string[] => cells.map((cell) => fieldOf(cell, delimiter))
  return [header, ...rows].map((cells) => lineOf(fieldsOf(cells), delimiter)).join('')
}

export function fieldOf(cell: Cell, delimiter: string): string {
  return typeof cell === 'string' ? Papa.unparse([[cell]], { delimiter, escapeFormulae: FORMULA }) : String(cell ?? '')
}

/** A bare empty line would not count as a row. */
export function lineOf(fields: string[], delimiter: string): string {
  return `${fields.join(delimiter) || '""'}\r\n`
}
