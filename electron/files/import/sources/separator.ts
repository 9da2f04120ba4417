import { SEPARATORS, type Separator } from '@shared/contracts/import'
import { contentOf, isValue } from '../values/content'
import { chooseRetab } from './aligned'
import { parseLines } from './delimited'

/** A tie goes to the earlier one: commas and spaces also occur inside values. */
const CANDIDATES: Separator[] = ['tab', 'semicolon', 'pipe', 'comma', 'space']

/** The separator that cuts the most lines into equally many cells, and leaves the most numbers and dates whole. */
export function detectSeparator(allLines: string[]): Separator | undefined {
  const lines = allLines.filter((line) => line.trim())
  const scores = CANDIDATES.map((separator) =>
    isInsideValues(lines, SEPARATORS[separator]) ? 0 : scoreOf(allLines, separator),
  )
  const best = Math.max(...scores)
  return best > 0 ? CANDIDATES[scores.indexOf(best)] : undefined
}

/** One column of values such as 1,5 or 2 Jan 2024, below a header. */
function isInsideValues([first = '', ...rest]: string[], mark: string): boolean {
  const cut = rest.filter((line) => line.trim().includes(mark))
  const isWhole = (line: string): boolean => line.length < 60 && isValue(contentOf(line))
  if (cut.length === 0) return rest.length > 0 && !rest.some((line) => line.includes(mark))
  // "Weight, kg" is one name if some values below have no comma.
  const isOneCell =
    !first.includes(mark) ||
    ((isWhole(first) || first.includes(' ')) && cut.length < rest.length && rest.every(isWhole))
  return isOneCell && cut.every(isWhole)
}

function scoreOf(lines: string[], separator: Separator): number {
  const spaces = separator === 'space'
  const text = (spaces ? lines.map(chooseRetab(lines)) : lines).join('\n')
  const { rows: parsed, rest } = parseLines(`${text}\n`, spaces ? '\t' : SEPARATORS[separator])
  const rows = parsed.filter((cells) => cells.length > 1 || cells[0].trim())
  const split = rows.filter(({ length }) => length > 1)
  const counts = new Map<number, number>()
  for (const { length } of split) counts.set(length, (counts.get(length) ?? 0) + 1)
  const even = Math.max(0, ...counts.values())

  const cells = split.flatMap((row) => row.slice(0, 20)).map((cell) => cell.trim())
  const size = (texts: string[]): number => texts.reduce((sum, { length }) => sum + length, 0)
  const valueShare = size(cells.filter((cell) => isValue(contentOf(cell)))) / (size(cells) || 1)
  const lineCount = rows.length + (rest ? rest.split('\n').length - 1 : 0)
  const headed = rows[0]?.length > 1
  // Words part at spaces too, so spaces need more to show for themselves.
  const plausible = spaces
    ? even * 3 >= lineCount * 2 &&
      (valueShare > 0 || /\S {2}|" "/.test(lines[0])) &&
      (headed || /^["\s]/.test(lines[0]) || split[0].every((cell) => !isValue(contentOf(cell))))
    : (headed && (rest !== '' || split.length * 2 >= lineCount)) ||
      (even > 1 && (valueShare > 0 || (even * 2 >= lineCount && split[0].length > 2) || parsed.length > rows.length))
  return plausible ? ((even + split.length) / 2 / lineCount + valueShare) * (spaces ? 0.8 : 1) : 0
}
