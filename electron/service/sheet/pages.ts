import type { SheetEditor } from '@engine/editing/sheet-editor'
import { cellOf } from '@engine/table/table'
import type { Block, Page } from '@shared/contracts/page'

export function pageOf(editor: SheetEditor, { rows, columns }: Block): Page {
  const { view, revision } = editor
  const shown = view.columns.slice(columns.start, columns.start + columns.count)
  return Array.from({ length: Math.min(rows.count, revision.sheet.rows - rows.start) }, (_, offset) => {
    const row = editor.rowAt(rows.start + offset)
    const number = view.filtering ? rankIn(view.filtering.kept, row) : row + 1
    return { number, cells: shown.map((column) => cellOf(column, row)) }
  })
}

/** Counting from 1, by bisection. */
function rankIn(rising: Int32Array, row: number): number | null {
  let [low, high] = [0, rising.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (rising[middle] < row) low = middle + 1
    else high = middle
  }
  return rising[low] === row ? low + 1 : null
}
