import { utils, write, type WorkSheet } from '@e965/xlsx'
import { cellOf, type Table } from '@engine/table/table'
import { InputError } from '@shared/contracts/input-error'
import type { Sheet } from '@shared/contracts/ipc/exports'
import { counted, grouped } from '@shared/contracts/wording'
import { oneLine } from '@shared/report/export/text'
import type { Cell } from '@shared/report/report'

/** The first two are Excel's. More cells than the third take too much memory to write. */
const [MOST_ROWS, MOST_COLUMNS, MOST_CELLS] = [1_048_575, 16_384, 3_000_000]
const LONGEST_SHEET_NAME = 31

/** A sheet for each table. Numbers are numeric cells at full precision, and text is never a formula. */
export function toXlsx(sheets: Sheet[]): Uint8Array {
  const book = utils.book_new()
  for (const sheet of sheets) utils.book_append_sheet(book, worksheetOf(sheet), sheetName(sheet.title, book.SheetNames))
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true }) as Uint8Array
}

export function tableToXlsx(title: string, { rows, columns }: Table): Uint8Array {
  if (rows > MOST_ROWS || columns.length > MOST_COLUMNS || rows * columns.length > MOST_CELLS) {
    throw new InputError(
      `A table of ${counted(rows, 'row')} and ${counted(columns.length, 'column')} is too large for a workbook, which takes ` +
        `${grouped(MOST_ROWS)} rows, ${grouped(MOST_COLUMNS)} columns and ${grouped(MOST_CELLS)} cells. Save it as CSV.`,
    )
  }
  const cells = Array.from({ length: rows }, (_, row) => columns.map((column) => cellOf(column, row)))
  return toXlsx([{ title, header: columns.map(({ name }) => name), rows: cells }])
}

function worksheetOf({ header, rows }: Sheet): WorkSheet {
  const all = [header, ...rows]
  const sheet = utils.aoa_to_sheet(
    all.map((cells) => cells.map(literal)),
    { dense: true },
  )
  const lengthOf = (cell: Cell): number => (typeof cell === 'string' ? cell.length : 0)
  sheet['!cols'] = header.map((_, column) => ({
    wch: 2 + Math.min(60, Math.max(12, ...all.slice(0, 200).map((cells) => lengthOf(cells[column])))),
  }))
  return sheet
}

/** Excel reads _x0041_ as the letter A, unless its first underscore is itself written that way. */
function literal(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : cell
}

function sheetName(title: string, taken: string[]): string {
  const plain =
    oneLine(title)
      .replace(/[\\/?*[\]:'\s]+/g, ' ')
      .trim() || 'Table'
  for (let copy = 1; ; copy++) {
    const suffix = copy > 1 ? ` ${copy}` : ''
    const name = plain.slice(0, LONGEST_SHEET_NAME - suffix.length).trimEnd() + suffix
    // Excel keeps the name History to itself.
    if (![...taken, 'History'].some((other) => other.toLowerCase() === name.toLowerCase())) return name
  }
}
