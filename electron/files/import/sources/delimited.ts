import { InputError } from '@shared/contracts/input-error'
import Papa from 'papaparse'
import { MAX_ROW_CHARACTERS } from '../limits'
import { countLines } from './lines'
import type { Batch } from './source'

/** The complete rows of some lines, and what is left where a quote runs on past them. */
export function parseLines(lines: string, separator: string): { rows: string[][]; rest: string; runaway?: number } {
  // The parser takes a quote after a space for text.
  const text = lines.includes(' "') ? lines.replace(new RegExp(`(^|[${separator}]) +"(?!")`, 'gm'), '$1"') : lines
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' })
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true)
  // A misplaced quote within a line does no harm. One that takes in later lines would swallow their rows.
  const runaway = errors.find(({ row = 0 }) => data[row]?.some((cell) => cell.includes('\n')))?.row
  return { rows: data, rest: text.slice(meta.cursor), runaway }
}

export async function* delimitedBatches(blocks: AsyncIterable<string>, separator: string): AsyncGenerator<Batch> {
  let open = ''
  let rowsRead = 0
  for await (const text of blocks) {
    if (!open && !text.includes('"')) {
      yield { text, separator }
      rowsRead += countLines(text)
      continue
    }
    const { rows, rest, runaway } = parseLines(open + text, separator)
    if (runaway !== undefined) throw unclosedQuote(rowsRead + runaway + 1)
    rowsRead += rows.length
    open = rest
    if (open.length > MAX_ROW_CHARACTERS) break
    yield rows
  }
  if (open) throw unclosedQuote(rowsRead + 1)
}

function unclosedQuote(row: number): InputError {
  return new InputError(
    `A quote (") opens a value in row ${row} and does not close at its end. Close the quote or remove it.`,
  )
}
