import { SEPARATORS, type ImportOptions } from '@shared/contracts/import'
import { textOf } from '../values/cells'
import { contentOf, isValue } from '../values/content'
import { parseLines, rowsOf } from './delimited'
import { firstRows, widthOf, type Source } from './source'
import { textSource } from './text-source'

const ROWS_SEEN = 20

/** A spreadsheet that opens a CSV file with the wrong separator puts each line in one cell, and saves it so. */
export async function withLinesSplit(source: Source, options: ImportOptions): Promise<Source> {
  if (options.separator || source.settings.separator) return source
  const { rows } = await firstRows(source, ROWS_SEEN)
  if (widthOf(rows) > 1) return source
  const lines = rows.flat().map(textOf).filter(Boolean)
  if (lines.length < 2 || lines.some((line) => isValue(contentOf(line)))) return source
  const separator = (['tab', 'semicolon', 'comma'] as const).find((name) => {
    const { rows: split, rest } = parseLines(`${lines.join('\n')}\n`, SEPARATORS[name])
    const hasValue = (cells: string[]): boolean => cells.some((cell) => isValue(contentOf(cell)))
    return (
      !rest &&
      // As in a name such as "Street, number".
      !lines[0].includes(`${SEPARATORS[name]} `) &&
      split.every(({ length }) => length === split[0].length) &&
      !hasValue(split[0]) &&
      split.slice(1).every(hasValue)
    )
  })
  if (!separator) return source

  const mark = SEPARATORS[separator]
  async function* chunks(): AsyncGenerator<string> {
    for await (const batch of source.batches())
      yield rowsOf(batch)
        .map((cells) => `${cells.map(textOf).join(mark)}\n`)
        .join('')
  }
  const message = `Each row was one cell, and was split at every ${separator}.`
  const { batches, countRows } = await textSource(chunks, { separator })
  return { ...source, batches, countRows, notes: [...source.notes, { code: 'split-cells', message }] }
}
