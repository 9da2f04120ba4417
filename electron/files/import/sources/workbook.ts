import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { counted, listed, quoted, quotedList } from '@shared/contracts/wording'
import { contentOf, isValue } from '../values/content'
import { fix } from '../notes'
import { countFilled, type RawCell } from '../values/cells'
import { readWorkbook, type WorkbookFile } from './read-workbook'
import { sheetRows } from './sheet-rows'
import { sourceOfRows, type Source } from './source'

const ROWS_SEEN = 100
const MOST_SHEETS_OFFERED = 5

/** One sheet of an xlsx, xls or ods file, or its first `mostRows` rows. */
export async function workbookSource(
  file: WorkbookFile,
  wanted: string | undefined,
  mostRows?: number,
): Promise<Source> {
  const book = await readWorkbook(file, wanted, mostRows)
  const sheets = book.SheetNames.filter((name) => book.Sheets[name]?.['!type'] !== 'chart')
  const rowsIn = (name: string, most?: number): ReturnType<typeof sheetRows> => {
    const sheet = book.Sheets[name] ?? {}
    return sheetRows({ ...sheet, '!data': sheet['!data']?.slice(0, most) }, Boolean(book.Workbook?.WBProps?.date1904))
  }
  const notes: Warning[] = []
  let sheet = wanted === undefined ? undefined : findSheet(sheets, wanted)
  if (sheet === undefined) {
    const hidden = (name: string): boolean => Boolean(book.Workbook?.Sheets?.[book.SheetNames.indexOf(name)]?.Hidden)
    const ranks = sheets.map((name) => tableRank(rowsIn(name, ROWS_SEEN).rows) / (hidden(name) ? 10 : 1))
    sheet = sheets[ranks.indexOf(Math.max(...ranks))]
    const others = sheets.filter((name, index) => name !== sheet && ranks[index] > 0)
    if (others.length) notes.push(otherSheetsNote(sheet, others))
  }
  const { rows, merged } = rowsIn(sheet)
  if (merged)
    notes.push({
      code: 'merged-cells',
      message: `Filled ${counted(merged, 'cell')} from the merged cells that cover them.`,
    })
  return sourceOfRows(rows, { settings: { sheet }, sheets, notes })
}

function findSheet(sheets: string[], wanted: string): string {
  const sheet = sheets.find((name) => name.toLowerCase() === wanted.toLowerCase())
  if (sheet === undefined)
    throw new InputError(`There is no sheet named ${quoted(wanted)}. The sheets are ${listed(sheets.map(quoted), 20)}.`)
  return sheet
}

/** How much a sheet looks like data rather than a cover or notes. The first of the best is read. */
function tableRank(rows: RawCell[][]): number {
  const filled = rows.filter((cells) => countFilled(cells) > 0)
  const valued = filled.filter((cells) => cells.some((cell) => isValue(contentOf(cell))))
  if (valued.length > 1 && valued.length * 3 >= filled.length) return 3
  return filled.filter((cells) => countFilled(cells) > 1).length > 1 ? 2 : Math.sign(filled.length)
}

function otherSheetsNote(sheet: string, others: string[]): Warning {
  return {
    code: 'other-sheets',
    message: `Read the sheet ${quoted(sheet)}. The workbook also has ${quotedList(others)}.`,
    fixes: others.slice(0, MOST_SHEETS_OFFERED).map((name) => fix(`Read ${quoted(name)}`, { sheet: name })),
  }
}
