import { isoText, type Column, type Table } from '@engine/table/table'
import { delimited, fieldOf, lineOf } from '@shared/report/export/delimited'
import type { Cell } from '@shared/report/report'

/** Without it Excel takes the file for the local code page. */
const BYTE_ORDER_MARK = '\uFEFF'
const PART_LENGTH = 2 ** 16

export function toCsv(header: string[], rows: Cell[][]): string {
  return BYTE_ORDER_MARK + delimited(header, rows, ',')
}

/** In parts, so that a large table is never in memory as text. */
export function* tableToCsv({ rows, columns }: Table): Generator<string> {
  const writers = columns.map(writerOf)
  const fields = columns.map(() => '')
  let part = toCsv(
    columns.map(({ name }) => name),
    [],
  )
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < columns.length; at++) {
      const value = columns[at].values[row]
      fields[at] = Number.isNaN(value) ? '' : writers[at](value)
    }
    part += lineOf(fields, ',')
    if (part.length < PART_LENGTH) continue
    yield part
    part = ''
  }
  yield part
}

function writerOf({ type, levels }: Column): (value: number) => string {
  const fields = levels.map((level) => fieldOf(level, ','))
  return { number: String, date: isoText, category: (code: number) => fields[code] }[type]
}
