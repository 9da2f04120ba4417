import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { stat } from 'node:fs/promises'
import { blockAt, detectEncoding, fileText } from './file-text'
import { withLinesSplit } from './packed-lines'
import type { Source } from './source'
import { textSource } from './text-source'

/** A zip archive or an old Office file. */
const WORKBOOK = /^PK[^\t-\xff]{2}|^\xd0\xcf.\xe0/
/** The HTML and XML that some programs save as .xls. */
const MARKUP = /^\s*<(\?xml|!doctype html|html|table)\b/i
const OTHER_FORMAT = /^(%PDF-|\{\\rtf|\s*\[?\s*\{\s*"|\s*\[\s*\[)/
const GZIP = '\x1f\x8b'
const PREVIEW_BYTES = 2 ** 22
const TEXT_BLOCK = 2 ** 18

/** Goes by what the file holds, whatever its name. With `mostRows`, only its start need be right. */
export async function openFile(path: string, options: ImportOptions, mostRows?: number): Promise<Source> {
  return withLinesSplit(await sourceIn(path, options, mostRows), options)
}

async function sourceIn(path: string, options: ImportOptions, mostRows?: number): Promise<Source> {
  const refusal = (fault: string): InputError => new InputError(`${quoted(path)} ${fault}`)
  const status = await stat(path)
  if (!status.isFile() && !status.isDirectory())
    throw refusal('is a pipe or a device. Save the data as a file, and open that.')
  const bytes = blockAt(path, 0).subarray(0, 256)
  const start = bytes.toString('latin1')
  if (start === '') throw refusal('is empty. Choose a file that holds a table.')
  if (start.startsWith(GZIP)) throw refusal('is compressed. Unpack it, and open the file inside.')
  if (OTHER_FORMAT.test(start))
    throw refusal('is a document or JSON, not a table. Save the data as CSV, xlsx, xls or ods, and open that.')

  const encoding = WORKBOOK.test(start)
    ? undefined
    : (options.encoding ?? (await detectEncoding(path, mostRows && PREVIEW_BYTES)))
  if (!encoding || MARKUP.test(new TextDecoder(encoding).decode(bytes)))
    return (await import('./workbook')).workbookSource({ path, size: status.size, encoding }, options.sheet, mostRows)
  if (options.sheet !== undefined)
    throw refusal(`is a text file, so it has no sheet ${quoted(options.sheet)}. Open it without naming a sheet.`)
  return textSource(() => fileText(path, encoding), { ...options, encoding })
}

export async function openText(text: string, options: ImportOptions): Promise<Source> {
  function* chunks(): Generator<string> {
    for (let at = 0; at < text.length; at += TEXT_BLOCK) yield text.slice(at, at + TEXT_BLOCK)
  }
  return withLinesSplit(await textSource(chunks, options), options)
}
