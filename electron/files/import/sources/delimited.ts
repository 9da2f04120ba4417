import { InputError } from '@shared/contracts/input-error'
import Papa from 'papaparse'
import { MAX_ROW_CHARACTERS } from '../limits'
import { countLines } from './lines'
import type { RawCell } from '../values/cells'
import type { Batch } from './source'

/** The complete rows of some lines, and what is left where a quote runs on past them. */
export function parseLines(lines: string, separator: string): { rows: string[][]; rest: string; runaway?: number } {
  // The parser takes a quote after a space for text.
  const text = lines.includes(' "')
    ? lines.replace(new RegExp(`(^|${escaped(separator)}) +"(?!")`, 'gm'), '$1"')
    : lines
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' })
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true)
  // A misplaced quote does no harm within its cell. One that takes in later cells or lines would swallow them.
  const swallows = (cell: string): boolean => cell.includes('\n') || cell.includes(`${separator}"`)
  const runaway = errors.find(({ row = 0 }) => data[row]?.some(swallows))?.row
  return { rows: data, rest: text.slice(meta.cursor), runaway }
}

export async function* delimitedBatches(blocks: AsyncIterable<string>, separator: string): AsyncGenerator<Batch> {
  let open = ''
  let rowsRead = 0
  for await (const text of blocks) {
    if (!open && quotesAreSimple(text, separator)) {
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

export function rowsOf(batch: Batch): RawCell[][] {
  return Array.isArray(batch) ? batch : parseLines(batch.text, batch.separator).rows
}

/** Whether every quote is one of a pair around a whole cell, on one line. */
function quotesAreSimple(text: string, separator: string): boolean {
  const edge = `${escaped(separator)}\\n`
  const pair = new RegExp(`(?<![^${edge}])"[^"\\n]*"[${edge}]`, 'y')
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', pair.lastIndex)) {
    pair.lastIndex = at
    if (!pair.test(text)) return false
  }
  return true
}

function escaped(separator: string): string {
  return separator.replace(/\W/, '\\$&')
}

function unclosedQuote(row: number): InputError {
  return new InputError(
    `A quote (") opens a value in row ${row} and does not close at its end. Close the quote or remove it.`,
  )
}
