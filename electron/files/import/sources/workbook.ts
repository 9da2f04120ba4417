import { read, type WorkBook } from '@e965/xlsx'
import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { counted, listed, quoted, quotedList } from '@shared/contracts/wording'
import { unzipSync } from 'fflate'
import { readFile } from 'node:fs/promises'
import { contentOf, isValue } from '../values/content'
import { MAX_WORKBOOK_MEGABYTES } from '../limits'
import { fix } from '../notes'
import { countFilled, type RawCell } from '../values/cells'
import { sheetRows } from './sheet-rows'
import { sourceOfRows, type Source } from './source'

const ROWS_SEEN = 100
const MOST_SHEETS_OFFERED = 5

/** One sheet of an xlsx, xls or ods file, or its first `mostRows` rows. */
export async function workbookSource(
  path: string,
  size: number,
  options: ImportOptions,
  mostRows?: number,
): Promise<Source> {
  checkUnpackedSize(size)
  const book = parse(await readFile(path), options.sheet, mostRows)
  const sheets = book.SheetNames.filter((name) => book.Sheets[name]?.['!type'] !== 'chart')
  const rowsIn = (name: string, most?: number): ReturnType<typeof sheetRows> => {
    const sheet = book.Sheets[name] ?? {}
    return sheetRows({ ...sheet, '!data': sheet['!data']?.slice(0, most) }, Boolean(book.Workbook?.WBProps?.date1904))
  }
  const notes: Warning[] = []
  let sheet = options.sheet === undefined ? undefined : findSheet(sheets, options.sheet)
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

function parse(bytes: Buffer, sheet: string | undefined, mostRows?: number): WorkBook {
  try {
    if (bytes.toString('latin1', 0, 2) === 'PK') checkUnpackedSize(unpackedSize(bytes))
    return read(bytes, {
      dense: true,
      raw: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      UTC: true,
      // Shows formulas that have no saved value. In ods it would make a cell of every blank in a styled range.
      sheetStubs: bytes.includes('xl/workbook.xml'),
      sheets: sheet,
      sheetRows: mostRows,
    })
  } catch (error) {
    if (error instanceof InputError) throw error
    if (/password|encrypt/i.test(String(error)))
      throw new InputError('The workbook is protected by a password. Save a copy without one, and open that.')
    throw new InputError(
      'The file is damaged, or is not a spreadsheet. Save the data again as xlsx, xls, ods or CSV, and open that.',
    )
  }
}

/** From the archive's directory, with nothing unpacked. */
function unpackedSize(bytes: Buffer): number {
  let size = 0
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize
      return false
    },
  })
  return size
}

function checkUnpackedSize(bytes: number): void {
  if (bytes <= MAX_WORKBOOK_MEGABYTES * 1e6) return
  throw new InputError(
    `The workbook unpacks to more than ${MAX_WORKBOOK_MEGABYTES} MB, which is Bootfold’s limit. Save the sheet as CSV, which can be much larger.`,
  )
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
