import type { ImportOptions } from '@shared/contracts/import'
import { InputError } from '@shared/contracts/input-error'
import { isAscii } from 'node:buffer'
import { closeSync, openSync, readSync } from 'node:fs'

export type Encoding = NonNullable<ImportOptions['encoding']>

/** Strings this short are cheap to make and to collect. */
const BLOCK_BYTES = 2 ** 16
const DETECTED = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252']

/** Each is good only until the next. A stream would wait for longer than it takes to parse them. */
function* fileBlocks(path: string, start = 0): Generator<Buffer> {
  const file = openSync(path, 'r')
  const block = Buffer.allocUnsafe(BLOCK_BYTES)
  try {
    for (let at = start, size; (size = readSync(file, block, { position: at })); at += size)
      yield block.subarray(0, size)
  } finally {
    closeSync(file)
  }
}

export function blockAt(path: string, start: number): Buffer {
  const [block = Buffer.alloc(0)] = fileBlocks(path, start)
  return block
}

export function* fileText(path: string, encoding: Encoding): Generator<string> {
  const decoder = new TextDecoder(encoding)
  for (const block of fileBlocks(path)) yield decoder.decode(block, { stream: true })
  yield decoder.decode()
}

/** From the first bytes that are not plain ASCII, if there are any before `end`. */
export async function detectEncoding(path: string, end?: number): Promise<Encoding> {
  const { detect } = await import('jschardet')
  const sample = pastAscii(path, end)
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
function pastAscii(path: string, end = Infinity): Buffer {
  let start = 0
  for (const block of fileBlocks(path)) {
    // An even start keeps the pairs of UTF-16 together.
    if (!isAscii(block) || block.includes(0))
      return blockAt(path, start + (block.findIndex((byte) => byte === 0 || byte > 127) & ~1))
    if ((start += block.length) > end) break
  }
  return Buffer.alloc(0)
}
