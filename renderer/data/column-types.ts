import { CalendarDays, Hash, Shapes } from '@lucide/vue'
import type { Component } from 'vue'
import type { GridCell } from '@shared/contracts/page'
import type { ColumnType } from '@shared/contracts/table'

export const COLUMN_TYPES: Record<ColumnType, { label: string; icon: Component }> = {
  number: { label: 'Number', icon: Hash },
  category: { label: 'Category', icon: Shapes },
  date: { label: 'Date', icon: CalendarDays },
}

export const TYPE_OPTIONS = Object.entries(COLUMN_TYPES).map(([value, { label }]) => ({ value, label }))

const MOST_CHARACTERS = 13

/** Long fractions are rounded to fit a cell. Editing and copying give every digit. */
export function cellText(cell: GridCell): string {
  if (cell === null) return 'missing'
  const text = String(cell)
  if (typeof cell === 'string' || text.length <= MOST_CHARACTERS || Number.isSafeInteger(cell)) return text
  const size = Math.abs(cell)
  if (size < 1e-4 || size >= 1e15) return cell.toExponential(4)
  return String(Number(size < 1e6 ? cell.toPrecision(8) : cell.toFixed(2)))
}
