import { computed, shallowRef } from 'vue'
import type { Block, Span } from '@shared/contracts/page'

export interface Place {
  row: number
  column: number
}

export interface Size {
  rows: number
  columns: number
}

/** With some empty ones below the table to type in, and enough to fill a window. There is one such column. */
export function rowsShown(rows: number): number {
  return Math.max(rows + 8, 60)
}

const between = (a: number, b: number): Span => ({ start: Math.min(a, b), count: Math.abs(a - b) + 1 })

export function covers({ start, count }: Span, index: number): boolean {
  return index >= start && index < start + count
}

/** The active cell, and the far corner of the range that starts there. */
export class Selection {
  private readonly corners = shallowRef<[Place, Place]>([
    { row: 0, column: 0 },
    { row: 0, column: 0 },
  ])
  readonly active = computed(() => this.within(this.corners.value[0]))
  readonly far = computed(() => this.within(this.corners.value[1]))
  readonly block = computed((): Block => {
    const [a, b] = [this.active.value, this.far.value]
    return { rows: between(a.row, b.row), columns: between(a.column, b.column) }
  })

  constructor(readonly size: () => Size) {}

  /** The part of the selection that holds data. A count is 0 or less where there is none. */
  get filled(): Block {
    const { rows, columns } = this.block.value
    const cut = ({ start, count }: Span, size: number): Span => ({ start, count: Math.min(count, size - start) })
    return { rows: cut(rows, this.size().rows), columns: cut(columns, this.size().columns) }
  }

  get last(): Place {
    const { rows, columns } = this.size()
    return { row: Math.max(0, rows - 1), column: columns - 1 }
  }

  /** A place is kept as it is given, since an edit that is on its way may be about to make room for it. */
  select(active: Place, far = active): void {
    this.corners.value = [active, far]
  }

  /** With `ahead`, from where typing has got to, even if the table has not grown to there yet. */
  from(extend: boolean, ahead: boolean): Place {
    return ahead ? this.corners.value[0] : extend ? this.far.value : this.active.value
  }

  moveTo({ row, column }: Place, extend: boolean, ahead: boolean): void {
    const place = { row: Math.max(0, row), column: Math.max(0, column) }
    const to = ahead ? place : this.within(place)
    this.select(extend ? this.active.value : to, to)
  }

  selectBlock({ rows, columns }: Block): void {
    const far = { row: rows.start + rows.count - 1, column: columns.start + columns.count - 1 }
    this.select({ row: rows.start, column: columns.start }, far)
  }

  selectColumns(from: number, to: number): void {
    this.select({ row: 0, column: from }, { row: this.last.row, column: to })
  }

  selectRows(from: number, to: number): void {
    this.select({ row: from, column: 0 }, { row: to, column: this.last.column })
  }

  private within({ row, column }: Place): Place {
    const { rows, columns } = this.size()
    return { row: Math.min(row, rowsShown(rows) - 1), column: Math.min(column, columns) }
  }
}
