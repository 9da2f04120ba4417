import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { stat } from 'node:fs/promises'
import { unreadable } from '../../unreadable'
import { bytesAt, detectEncoding, fileText } from './file-text'
import type { Source } from './source'
import { textSource } from './text-source'

/** A zip archive, an old Office file, or the HTML and XML that some programs save as .xls. */
const WORKBOOK = /^PK[^ -~]{2}|^\xd0\xcf.\xe0|^(\xef\xbb\xbf)?\s*<(\?xml|!doctype html|html|table)\b/i
const OTHER_FORMAT = /^(%PDF-|\{\\rtf|\s*\[?\s*\{\s*"|\s*\[\s*\[)/
const PREVIEW_BYTES = 2 ** 22
const TEXT_BLOCK = 2 ** 18

/** Goes by what the file holds, whatever its name. With `mostRows`, only its start need be right. */
export async function openFile(path: string, options: ImportOptions, mostRows?: number): Promise<Source> {
  const { size, start } = await peek(path).catch((error: unknown) => {
    throw unreadable(path, error)
  })
  if (size === 0) throw new InputError(`${quoted(path)} is empty. Choose a file that holds a table.`)
  if (WORKBOOK.test(start)) return (await import('./workbook')).workbookSource(path, size, options, mostRows)
  if (OTHER_FORMAT.test(start))
    throw new InputError(
      `${quoted(path)} is a document or JSON, not a table. Save the data as CSV, xlsx, xls or ods, and open that.`,
    )
  if (options.sheet !== undefined)
    throw new InputError(
      `${quoted(path)} is a text file, so it has no sheet ${quoted(options.sheet)}. Open it without naming a sheet.`,
    )
  const encoding = options.encoding ?? (await detectEncoding(path, mostRows && PREVIEW_BYTES))
  return textSource(() => fileText(path, encoding), { ...options, encoding })
}

export function openText(text: string, options: ImportOptions): Promise<Source> {
  function* chunks(): Generator<string> {
    for (let at = 0; at < text.length; at += TEXT_BLOCK) yield text.slice(at, at + TEXT_BLOCK)
  }
  return textSource(chunks, options)
}

async function peek(path: string): Promise<{ size: number; start: string }> {
  const status = await stat(path)
  if (!status.isFile() && !status.isDirectory())
    throw new InputError(`${quoted(path)} is a pipe or a device. Save the data as a file, and open that.`)
  return { size: status.size, start: (await bytesAt(path, 0, 256)).toString('latin1') }
}
