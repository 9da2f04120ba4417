import { dateOfSerial } from '@engine/time/calendar'
import { SSF, type CellObject, type WorkSheet } from '@e965/xlsx'
import type { RawCell } from '../values/cells'

const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
}
/** Reads as an error cell, so that it is reported with the missing values. */
const NEVER_CALCULATED = '#UNCALCULATED!'
const LAST_SERIAL = 2_958_465

type Format = 'number' | 'date' | 'shown'

/** A sheet's cells from A1 on, in rows of one length. `merged` counts the cells filled from a merged cell above. */
export function sheetRows(sheet: WorkSheet, from1904: boolean): { rows: RawCell[][]; merged: number } {
  const formats = new Map<string, Format>()
  const read = (cell?: CellObject): RawCell => {
    if (!cell) return ''
    const { t: type, v: value, f: formula } = cell
    if (type === 'e') return ERRORS[Number(value)] ?? '#N/A'
    if (value === undefined || type === 'z') return formula ? NEVER_CALCULATED : ''
    if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
    if (typeof value !== 'number') return value instanceof Date && Number.isNaN(value.getTime()) ? '#VALUE!' : value
    if (!Number.isFinite(value)) return '#NUM!'
    const code = String(cell.z ?? '')
    const format = formats.get(code) ?? formatOf(code)
    formats.set(code, format)
    if (format === 'date' && Math.abs(value) <= LAST_SERIAL) return new Date(dateOfSerial(value, from1904))
    return format === 'shown' && value >= 0 && (Number.isInteger(value) || !code.startsWith('0'))
      ? SSF.format(code, value)
      : value
  }
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? []
  const rows = Array.from(data, (cells = []) => Array.from(cells, read))
  const merged = fillMerged(rows, sheet)
  // A sheet reaches as far as its formatting, which can be its last row.
  rows.length = rows.findLastIndex((cells) => cells.some((cell) => cell !== '')) + 1
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.findLastIndex((cell) => cell !== '') + 1), 0)
  for (const cells of rows) {
    const length = cells.length
    cells.length = length ? width : 0
    cells.fill('', length)
  }
  return { rows, merged }
}

/** Codes padded with zeros and times of day are taken as they are shown, as a CSV file of the sheet would have them. */
function formatOf(code: string): Format {
  if (/^0{2,}$/.test(code)) return 'shown'
  if (!SSF.is_date(code)) return 'number'
  return /[dy]|mmm/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '')) ? 'date' : 'shown'
}

/** A label merged down several rows belongs to each of them. */
function fillMerged(rows: RawCell[][], sheet: WorkSheet): number {
  let filled = 0
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const value = rows[start.r]?.[start.c] ?? ''
    if (value === '' || end.c > start.c) continue
    for (const cells of rows.slice(start.r + 1, end.r + 1).filter(({ length }) => length > 0)) {
      while (cells.length < start.c) cells.push('')
      cells[start.c] = value
      filled++
    }
  }
  return filled
}
