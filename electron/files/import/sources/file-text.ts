import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import { isAscii } from 'node:buffer'
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'

export type Encoding = NonNullable<ImportOptions['encoding']>

/** Strings this short are cheap to make and to collect. */
const BLOCK_BYTES = 2 ** 17 - 2 ** 10
const DETECTED = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252']

export function bytesAt(path: string, start: number, length: number): Promise<Buffer> {
  return buffer(createReadStream(path, { start, end: start + length - 1 }))
}

export async function* fileText(path: string, encoding: Encoding): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding)
  for await (const block of createReadStream(path, { highWaterMark: BLOCK_BYTES }))
    yield decoder.decode(block, { stream: true })
  yield decoder.decode()
}

/** From the first bytes that are not plain ASCII, if there are any before `end`. */
export async function detectEncoding(path: string, end?: number): Promise<Encoding> {
  const [{ detect }, sample] = await Promise.all([import('jschardet'), pastAscii(path, end)])
  const { encoding } = detect(sample, { detectEncodings: DETECTED })
  if (!encoding)
    throw new InputError('This is a binary file, not a table. Save the data as CSV, xlsx, xls or ods, and open that.')
  // The library's name leaves the byte order to the mark.
  return encoding
    .toLowerCase()
    .replace(/16$/, sample[0] === 0xfe ? '16be' : '16le')
    .replace('16-', '16') as Encoding
}

/** ASCII tells the library nothing, and can mislead it: a file that starts with BMI would be a bitmap. */
async function pastAscii(path: string, end?: number): Promise<Buffer> {
  let start = 0
  for await (const block of createReadStream(path, { end, highWaterMark: 2 ** 20 }) as AsyncIterable<Buffer>) {
    // An even start keeps the pairs of UTF-16 together.
    if (!isAscii(block) || block.includes(0))
      return bytesAt(path, start + (block.findIndex((byte) => byte === 0 || byte > 127) & ~1), BLOCK_BYTES)
    start += block.length
  }
  return Buffer.alloc(0)
}
