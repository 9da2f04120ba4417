import { isRule } from '../layout/shapes'
import { contentOf, isValue } from '../values/content'

/** Rewrites one line of space-separated text with tabs. */
type Retab = (line: string) => string

const COMMENT = /^#( |$)/
const WORD = /"[^"]*(?:""[^"]*)*"(?=\s|$)|\S+/g

const byAnySpace: Retab = (line) =>
  line.includes('"') ? (line.match(WORD) ?? []).join('\t') : line.trim().replace(/\s+/g, '\t')
const byWideSpace: Retab = (line) => line.trim().replace(/\s{2,}|\t/g, '\t')

/** The lines below any comments at the top. */
export function uncommented(lines: string[]): string[] {
  return lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => line.trim() && !COMMENT.test(line)),
    ),
  )
}

/** Comments stay whole, but for the last above the table if it names each column, as NumPy's does. */
export function chooseRetab(all: string[]): Retab {
  const lines = uncommented(all)
  const retab = retabFor(lines)
  const last = all.slice(0, all.length - lines.length).findLast((line) => line.trim())
  if (last === undefined) return retab
  const first = retab(lines[0]).split('\t')
  // The # may be a column's name itself.
  const names = [last.slice(1), last].map(byAnySpace).find((line) => line.split('\t').length === first.length)
  const header = first.some((cell) => isValue(contentOf(cell))) ? names : undefined
  return (line) => (COMMENT.test(line) ? (line === last && header) || line : retab(line))
}

/** Any space parts the cells, unless cells hold spaces, or are left empty and only their position tells. */
function retabFor(lines: string[]): Retab {
  const table = longestParagraph(lines).filter((line) => !isRule([line]))
  const isEven = (retab: Retab): boolean => {
    const [header, ...rows] = table.map((line) => retab(line).split('\t').length)
    // R's header has no cell above the row names.
    const short = /^[\s"]/.test(table[0] ?? '') || (retab === byAnySpace && !table.some((line) => line.includes('  ')))
    return (
      rows[0] > 1 &&
      rows.every((count) => count === rows[0]) &&
      (header === rows[0] || (short && header === rows[0] - 1))
    )
  }
  const ways = [byWideSpace, byAnySpace].filter(isEven)
  const cells = (retab: Retab): number => retab(table[0]).split('\t').length
  if (ways.length === 2) return cells(byAnySpace) > cells(byWideSpace) ? byAnySpace : byWideSpace
  const starts = columnStarts(table)
  return ways[0] ?? (starts.length > 1 && table.some((line) => /\S {2}/.test(line)) ? byPosition(starts) : byAnySpace)
}

function longestParagraph(lines: string[]): string[] {
  const paragraphs = lines
    .join('\n')
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').filter((line) => line.trim()))
  return paragraphs.reduce((longest, paragraph) => (paragraph.length > longest.length ? paragraph : longest))
}

/** A column starts after a gap that runs down every line, and has text both in the first line and below it. */
function columnStarts([header = '', ...rows]: string[]): number[] {
  const width = Math.max(header.length, ...rows.map(({ length }) => length))
  const inked = Array.from({ length: width }, (_, at) =>
    [header, ...rows].some((line) => (line[at] ?? ' ') !== ' ') ? '#' : ' ',
  )
  const starts: number[] = []
  let pending: number | undefined
  for (const { index, 0: span } of inked.join('').matchAll(/#+/g)) {
    const hasText = (line: string): boolean => line.slice(index, index + span.length).trim() !== ''
    if (!rows.some(hasText)) pending ??= header[index - 2]?.trim() ? undefined : index
    else if (hasText(header) || starts.length === 0 || pending !== undefined) {
      starts.push(pending ?? index)
      pending = undefined
    }
  }
  return starts
}

function byPosition(starts: number[]): Retab {
  return (line) => {
    const cells = starts.map((): string[] => [])
    for (const { index, 0: word } of line.matchAll(WORD)) {
      cells[
        Math.max(
          0,
          starts.findLastIndex((start) => start < index + word.length),
        )
      ].push(word)
    }
    return cells.map((words) => words.join(' ')).join('\t')
  }
}
