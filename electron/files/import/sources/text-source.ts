import { SEPARATORS, type ImportOptions, type Separator } from '@shared/contracts/import'
import { chooseRetab, uncommented } from './aligned'
import { delimitedBatches } from './delimited'
import { countLines, lineBlocks, type Chunks } from './lines'
import { detectSeparator } from './separator'
import type { Source } from './source'

const LINES_SEEN = 200
const CHARACTERS_SEEN = 2 ** 17
/** Excel's way to name the separator. */
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*(?=\n)/i
/** No text holds it, so each line is one cell. */
const NO_SEPARATOR = '\x1f'

/** CSV, TSV or aligned text. `chunks` starts the text afresh each time. */
export async function textSource(chunks: () => Chunks, options: ImportOptions): Promise<Source> {
  const head = await headOf(lineBlocks(chunks()))
  const declared = SEP_LINE.exec(head)?.[1]
  const lines = head.replace(SEP_LINE, '').split('\n', LINES_SEEN)
  const named = (Object.keys(SEPARATORS) as Separator[]).find((name) => SEPARATORS[name] === declared)
  const separator =
    options.separator ?? (declared ? named : (detectSeparator(lines) ?? detectSeparator(uncommented(lines))))
  const retab = separator === 'space' ? chooseRetab(lines) : undefined
  const mark = retab ? '\t' : separator ? SEPARATORS[separator] : (declared ?? NO_SEPARATOR)

  async function* blocks(): AsyncGenerator<string> {
    let first = true
    for await (const block of lineBlocks(chunks())) {
      const text = first ? block.replace(SEP_LINE, '') : block
      yield retab ? `${text.slice(0, -1).split('\n').map(retab).join('\n')}\n` : text
      first = false
    }
  }

  return {
    batches: () => delimitedBatches(blocks(), mark),
    async countRows(most) {
      let count = 0
      for await (const block of lineBlocks(chunks())) if ((count += countLines(block)) > most) break
      return count
    },
    settings: { separator, encoding: options.encoding },
    sheets: [],
    notes: [],
  }
}

/** The first lines. Very long ones are cut short, at the same cell in each, so that wide tables are judged as quickly. */
async function headOf(blocks: AsyncIterable<string>): Promise<string> {
  let head = ''
  for await (const block of blocks) {
    head += block
    if (head.length > CHARACTERS_SEEN && countLines(head) > 3) break
  }
  return head
    .replace(/^[\s,;]*\n(?=.)/, '')
    .split('\n', LINES_SEEN)
    .map((line) => (line.length > 2000 ? firstCells(line) : line))
    .join('\n')
}

function firstCells(line: string): string {
  const start = line.slice(0, 20_000)
  const mark = ['\t', ';', '|', ','].find((candidate) => start.split(candidate).length > 100)
  if (mark) return start.split(mark, 100).join(mark)
  return start.includes('"') ? line : (/^(?:\s*\S+\s){100}/.exec(start)?.[0] ?? line)
}
