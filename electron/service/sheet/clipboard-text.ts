import Papa from 'papaparse'
import type { SheetEditor } from '@engine/editing/sheet-editor'
import { InputError } from '@shared/contracts/input-error'
import type { GridCell } from '@shared/contracts/page'
import type { ServiceInput } from '@shared/contracts/service'
import { grouped } from '@shared/contracts/wording'
import { FORMULA } from '@shared/report/export/delimited'
import { pageOf } from './pages'

const MOST_CELLS = 5_000_000

/** As a spreadsheet expects it: tabs, every digit, the system's decimal mark, and no text that it would run. */
export function blockAsText(
  editor: SheetEditor,
  { block, withNames, decimalMark }: ServiceInput<'blockAsText'>,
): string {
  const { rows, columns: span } = block
  if (rows.count * span.count > MOST_CELLS) {
    throw new InputError(`At most ${grouped(MOST_CELLS)} cells can be copied at once. Select fewer.`)
  }
  const columns = editor.view.columns.slice(span.start, span.start + span.count)
  const textOf = (cell: GridCell, at: number): string => {
    if (typeof cell === 'number') return String(cell).replace('.', decimalMark)
    // A spreadsheet takes a time only after a space.
    return cell !== null && columns[at].type === 'date' ? cell.replace('T', ' ') : protect(cell ?? '')
  }
  const lines = pageOf(editor, block).map(({ cells }) => cells.map(textOf))
  if (withNames) lines.unshift(columns.map(({ name }) => protect(name)))
  return `${Papa.unparse(lines, { delimiter: '\t' })}\r\n`
}

/** The cells of a block that was copied here or in a spreadsheet. */
export function cellsOfText(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n$/, '')
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: '\t', newline: '\n' })
  // Excel leaves a cell's own quotes bare unless the cell holds a tab or a line break.
  const rows = errors.length || !data.length ? lines.split('\n').map((line) => line.split('\t')) : data
  return rows.map((cells) =>
    cells.map((cell) => (cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell)),
  )
}

function protect(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text
}
