import { read, set_cptable, type ParsingOptions, type WorkBook } from '@e965/xlsx'
import { InputError } from '@shared/contracts/input-error'
import { readFile } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { fromBufferPromise } from 'yauzl'
import { MAX_WORKBOOK_MEGABYTES } from '../limits'
import { fileText, type Encoding } from './file-text'

export interface WorkbookFile {
  path: string
  size: number
  /** For HTML and XML, which SheetJS would take for UTF-8. */
  encoding?: Encoding
}

/** Cells as they are stored, with their formats, and nothing worked out from them. */
const AS_STORED: ParsingOptions = { dense: true, raw: true, cellNF: true, cellText: false, cellHTML: false, UTC: true }

export async function readWorkbook(
  { path, size, encoding }: WorkbookFile,
  sheet?: string,
  mostRows?: number,
): Promise<WorkBook> {
  checkUnpackedSize(size)
  const content = encoding ? [...fileText(path, encoding)].join('') : await readFile(path)
  const options = { ...AS_STORED, sheets: sheet, sheetRows: mostRows }
  try {
    if (typeof content === 'string') return read(content.trimStart(), { ...options, type: 'string' })
    if (content.toString('latin1', 0, 2) === 'PK') await checkArchive(content)
    // Text in an xls file from before 1997 is in a code page, and SheetJS's module comes without them.
    else set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'))
    // Stubs show formulas that have no saved value. In ods they would make a cell of every blank in a styled range.
    return read(content, { ...options, sheetStubs: content.includes('xl/workbook.xml') })
  } catch (error) {
    if (error instanceof InputError) throw error
    if (/password|encrypt/i.test(String(error)))
      throw new InputError('The workbook is protected by a password. Save a copy without one, and open that.')
    throw new InputError(
      'The file is damaged, or is not a spreadsheet. Save the data again as xlsx, xls, ods or CSV, and open that.',
    )
  }
}

/** SheetJS checks neither sizes nor checksums, and would read a damaged sheet as other numbers. */
async function checkArchive(bytes: Buffer): Promise<void> {
  const archive = await fromBufferPromise(bytes, { decodeStrings: false })
  let size = 0
  for await (const entry of archive.eachEntry()) {
    checkUnpackedSize((size += entry.uncompressedSize))
    let checksum = 0
    for await (const block of await archive.openReadStreamPromise(entry)) checksum = crc32(block, checksum)
    if (checksum !== entry.crc32) throw new Error('Wrong checksum')
  }
}

function checkUnpackedSize(bytes: number): void {
  if (bytes <= MAX_WORKBOOK_MEGABYTES * 1e6) return
  throw new InputError(
    `The workbook unpacks to more than ${MAX_WORKBOOK_MEGABYTES} MB, which is Bootfold’s limit. Save the sheet as CSV, which can be much larger.`,
  )
}
