import { InputError } from '@shared/contracts/input-error'
import { isAscii } from 'node:buffer'
import { createReadStream } from 'node:fs'

const BLOCK_BYTES = 2 ** 18
const DETECTED = ['ascii', 'UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252']
const SAMPLE_BYTES = 2 ** 16

export function fileBlocks(path: string, bytes = Infinity): AsyncIterable<Buffer> {
  return createReadStream(path, { highWaterMark: BLOCK_BYTES, end: bytes - 1 })
}

export async function* fileText(path: string, encoding: string): AsyncGenerator<string> {
  // A stream decodes UTF-8 several times faster than TextDecoder does.
  if (encoding === 'utf-8') return yield* createReadStream(path, { highWaterMark: BLOCK_BYTES, encoding })
  const decoder = new TextDecoder(encoding)
  for await (const block of fileBlocks(path)) yield decoder.decode(block, { stream: true })
  yield decoder.decode()
}

/** By the name that TextDecoder knows. Looks at no more than the file's first `bytes`. */
export async function detectEncoding(path: string, bytes?: number): Promise<string> {
  const [{ detect }, sample] = await Promise.all([import('jschardet'), tellingSample(path, bytes)])
  const { encoding } = detect(sample, { detectEncodings: DETECTED })
  if (!encoding)
    throw new InputError('This is a binary file, not a table. Save the data as CSV, xlsx, xls or ods, and open that.')
  const name = encoding.toLowerCase().replace('16-', '16').replace('ascii', 'utf-8')
  // The library leaves the byte order to the mark.
  return name === 'utf-16' ? `utf-16${sample[0] === 0xfe ? 'be' : 'le'}` : name
}

/** ASCII is the same in every encoding, so the sample is taken where the file first departs from it. */
async function tellingSample(path: string, bytes?: number): Promise<Buffer> {
  let sample: Buffer | undefined
  let found = false
  for await (const block of fileBlocks(path, bytes)) {
    if (found && sample) return Buffer.concat([sample, block.subarray(0, SAMPLE_BYTES)])
    found = !isAscii(block)
    // Whole kilobytes keep the pairs of UTF-16 together.
    if (found) sample = block.subarray(block.findIndex((byte) => byte > 127) & ~1023)
    sample ??= block.subarray(0, SAMPLE_BYTES)
  }
  return sample ?? Buffer.alloc(0)
}
