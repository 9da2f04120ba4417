import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { MAX_ROW_CHARACTERS } from '../limits'

export type Chunks = AsyncIterable<string> | Iterable<string>

/** Cuts text into blocks of whole lines, each ending in \n whatever the file used, with no byte order mark. */
export async function* lineBlocks(chunks: Chunks): AsyncGenerator<string> {
  let rest = ''
  let atStart = true
  for await (const text of chunks) {
    const chunk = atStart ? text.replace(/^\uFEFF/, '') : text
    atStart = false
    const end = endOfLines(chunk)
    // Joining gives flat text, which is much quicker to scan than what + gives.
    if (end > 0) yield withLineFeeds([rest, chunk.slice(0, end)].join(''))
    rest = end > 0 ? chunk.slice(end) : rest + chunk
    if (rest.length > MAX_ROW_CHARACTERS) {
      throw new InputError(
        `A line has more than ${grouped(MAX_ROW_CHARACTERS)} characters, which is Bootfold’s limit. Check that the file is a table with one row a line.`,
      )
    }
  }
  if (rest) yield withLineFeeds(`${rest}\n`)
}

/** Searching forwards is much the quicker, and most chunks of a wide table hold no line end. */
function endOfLines(chunk: string): number {
  if (chunk.includes('\n')) return chunk.lastIndexOf('\n') + 1
  // A final \r may be the first half of a line end.
  return chunk.includes('\r') ? chunk.replace(/\r+$/, '').lastIndexOf('\r') + 1 : 0
}

/** Python on Windows often writes \r\r\n. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text
  const windows = text.replaceAll('\r\n', '\n')
  return windows.includes('\r') ? windows.replace(/\r\n?/g, '\n') : windows
}

export function countLines(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}
