import { InputError } from '@shared/contracts/input-error'
import { isAscii } from 'node:buffer'
import { open } from 'node:fs/promises'
import { StringDecoder } from 'node:string_decoder'

const READ_BYTES = 2 ** 20
/** Strings this short are cheap to make and to collect. */
const BLOCK_BYTES = 2 ** 16
const DETECTED = ['ascii', 'UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252']

/** A block is good only until the next one is asked for. */
export async function* fileBlocks(path: string, bytes = Infinity): AsyncGenerator<Buffer> {
  const file = await open(path)
  const buffer = Buffer.allocUnsafe(Math.min(READ_BYTES, bytes))
  try {
    for (let done = 0; done < bytes;) {
      const { bytesRead } = await file.read(buffer, 0, buffer.length)
      if (bytesRead === 0) return
      for (let at = 0; at < bytesRead; at += BLOCK_BYTES)
        yield buffer.subarray(at, Math.min(at + BLOCK_BYTES, bytesRead))
      done += bytesRead
    }
  } finally {
    await file.close()
  }
}

export async function* fileText(path: string, encoding: string): AsyncGenerator<string> {
  // Node's own decoder is several times faster for UTF-8.
  const decoder = encoding === 'utf-8' ? new StringDecoder() : streamingDecoder(encoding)
  for await (const block of fileBlocks(path)) yield decoder.write(block)
  yield decoder.end()
}

function streamingDecoder(encoding: string): { write(block: Buffer): string; end(): string } {
  const decoder = new TextDecoder(encoding)
  return { write: (block) => decoder.decode(block, { stream: true }), end: () => decoder.decode() }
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
    if (found && sample) return Buffer.concat([sample, block])
    found = !isAscii(block)
    // Whole kilobytes keep the pairs of UTF-16 together.
    if (found) sample = Buffer.from(block.subarray(block.findIndex((byte) => byte > 127) & ~1023))
    sample ??= Buffer.from(block)
  }
  return sample ?? Buffer.alloc(0)
}
