import { cellOf, type Table } from '@engine/table/table'
import { delimited } from '@shared/report/export/delimited'
import type { Cell } from '@shared/report/report'

/** Without it Excel takes the file for the local code page. */
const BYTE_ORDER_MARK = '\uFEFF'

export function toCsv(header: string[], rows: Iterable<Cell[]>): string {
  return BYTE_ORDER_MARK + delimited(header, rows, ',')
}

export function tableToCsv(table: Table): string {
  return toCsv(
    table.columns.map(({ name }) => name),
    rowsOf(table),
  )
}

export function* rowsOf({ rows, columns }: Table): Generator<Cell[]> {
  for (let row = 0; row < rows; row++) yield columns.map((column) => cellOf(column, row))
}
