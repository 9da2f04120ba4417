import { isoText } from '@engine/table/table'

/** Text files hold only strings. Workbooks know their numbers and dates. */
export type RawCell = string | number | Date

const UNUSUAL = /[^ -<>-~]/
/** As in ="007", which stops a spreadsheet from dropping the zeros. */
const AS_FORMULA = /^="([^"]*)"$/
const INVISIBLE = /[\0\u00ad\u200b\u200e\u200f\ufeff]/g
const FIXED_SPACE = /[\u00a0\u2007\u2009\u202f]/g

/** Text that looks the same is the same: no outer spaces, no invisible marks, and one form of each accent. */
export function textOf(cell: RawCell): string {
  if (typeof cell !== 'string') return typeof cell === 'number' ? String(cell) : isoText(cell.getTime())
  if (!UNUSUAL.test(cell)) return cell.trim()
  return cell.replace(AS_FORMULA, '$1').replace(INVISIBLE, '').replace(FIXED_SPACE, ' ').normalize().trim()
}

export function isBlank(cell: RawCell): boolean {
  return typeof cell === 'string' && cell.trim() === ''
}

export function countFilled(cells: readonly RawCell[]): number {
  return cells.reduce<number>((count, cell) => count + Number(!isBlank(cell)), 0)
}

/** A slice keeps its whole block of the file in memory. This copy does not. */
export function detached(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('')
}
