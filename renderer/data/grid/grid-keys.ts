import type { Place, Selection } from './selection'

const ARROWS: Record<string, Place | undefined> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
}

/** Moves the selection as a spreadsheet's keys do. */
export class GridKeys {
  /** Enter goes back to the column where a run of Tabs began. */
  private run?: { column: number; at: Place }

  constructor(
    private readonly selection: Selection,
    private readonly rowsInPage: () => number,
  ) {}

  /** False if the key moves nothing. `typed` says that it has just entered a cell. */
  move(event: KeyboardEvent, typed = false): boolean {
    const { key, shiftKey } = event
    const steps = key === 'Tab' || key === 'Enter'
    const from = this.selection.from(shiftKey && !steps, typed)
    const to = steps ? this.step(from, key, shiftKey ? -1 : 1, typed) : this.jump(from, event)
    if (to) this.selection.moveTo(to, shiftKey && !steps, typed)
    return to !== undefined
  }

  private step(from: Place, key: string, sign: number, typed: boolean): Place | undefined {
    const { run } = this
    const start = run?.at.row === from.row && run.at.column === from.column ? run.column : from.column
    if (key === 'Enter') return { row: from.row + sign, column: start }
    const at = { row: from.row, column: from.column + sign }
    // Past either end, Tab leaves the grid.
    if (!typed && (at.column < 0 || at.column > this.selection.size().columns)) return undefined
    this.run = { column: start, at }
    return at
  }

  private jump({ row, column }: Place, { key, ctrlKey, metaKey }: KeyboardEvent): Place | undefined {
    const far = ctrlKey || metaKey
    const { last } = this.selection
    const arrow = ARROWS[key]
    const along = (at: number, step: number, end: number): number => (!far || !step ? at + step : step < 0 ? 0 : end)
    if (arrow) return { row: along(row, arrow.row, last.row), column: along(column, arrow.column, last.column) }
    return {
      PageUp: { row: row - this.rowsInPage(), column },
      PageDown: { row: row + this.rowsInPage(), column },
      Home: { row: far ? 0 : row, column: 0 },
      End: { row: far ? last.row : row, column: last.column },
    }[key]
  }
}
