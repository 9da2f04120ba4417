import { useElementSize } from '@vueuse/core'
import { computed, shallowReactive, type Ref } from 'vue'
import type { GridColumn, OpenTable } from '@shared/contracts/ipc/table'
import type { Block } from '@shared/contracts/page'
import { ScrollAxis } from './scroll-axis'
import { rowsShown, type Place } from './selection'

export const ROW_HEIGHT = 28
export const HEADING_HEIGHT = 76
const USUAL_WIDTH = 136
/** Past this many columns, fitting each to its text would slow every edit. */
const MOST_FITTED = 2000

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i)

function fittedWidth({ name, type, levels = [], max }: GridColumn): number {
  const longest = Math.max(
    name.length + 2,
    type === 'date' ? String(max).length : 0,
    ...levels.map(({ length }) => length),
  )
  return Math.round(Math.min(260, Math.max(USUAL_WIDTH, 26 + 7.4 * longest)))
}

/** Where each row and column lies. Only those in view are drawn. */
export class GridLayout {
  /** By column name, where the user has dragged it. */
  readonly widths = shallowReactive(new Map<string, number>())
  readonly view: { width: Ref<number>; height: Ref<number> }
  readonly across: ScrollAxis
  readonly down: ScrollAxis
  readonly margin = computed(() => Math.max(52, 22 + 8.5 * String(this.rowCount).length))

  /** The left edge of each column and of the spare one, then the right edge of that. */
  private readonly edges = computed(() => {
    const { columns } = this.table()
    const edges = new Float64Array(columns.length + 2).fill(this.margin.value)
    columns.forEach((column, at) => {
      const dragged = this.widths.size ? this.widths.get(column.name) : undefined
      edges[at + 1] = edges[at] + (dragged ?? (columns.length > MOST_FITTED ? USUAL_WIDTH : fittedWidth(column)))
    })
    edges[columns.length + 1] = edges[columns.length] + USUAL_WIDTH
    return edges
  })

  readonly rows = computed(() => range(this.rowAt(HEADING_HEIGHT), this.rowAt(this.view.height.value)))
  readonly columns = computed(() => range(this.columnAt(this.margin.value), this.columnAt(this.view.width.value)))

  constructor(
    private readonly table: () => OpenTable,
    scroller: Readonly<Ref<HTMLElement | null>>,
  ) {
    this.view = useElementSize(scroller)
    this.across = new ScrollAxis(
      () => this.edges.value[this.edges.value.length - 1],
      () => this.view.width.value,
      (left) => scroller.value?.scrollTo({ left }),
    )
    this.down = new ScrollAxis(
      () => HEADING_HEIGHT + ROW_HEIGHT * this.rowCount,
      () => this.view.height.value,
      (top) => scroller.value?.scrollTo({ top }),
    )
  }

  get rowCount(): number {
    return rowsShown(this.table().allRows)
  }

  get rowsInPage(): number {
    return Math.max(1, this.rows.value.length - 2)
  }

  top(row: number): number {
    return HEADING_HEIGHT + row * ROW_HEIGHT - this.down.offset.value
  }

  left(column: number): number {
    return this.edges.value[column] - this.across.offset.value
  }

  width(column: number): number {
    return this.edges.value[column + 1] - this.edges.value[column]
  }

  /** As a style. It is cut off just outside the view, so that it stays a size that can be drawn. */
  boxOf({ rows, columns }: Block): Record<'top' | 'left' | 'width' | 'height', string> {
    const near = (position: number): number => Math.max(-1000, Math.min(20_000, position))
    const [top, bottom] = [rows.start, rows.start + rows.count].map((row) => near(this.top(row)))
    const [left, right] = [columns.start, columns.start + columns.count].map((column) => near(this.left(column)))
    return {
      top: `${top - 1}px`,
      left: `${left - 1}px`,
      width: `${right - left + 1}px`,
      height: `${bottom - top + 1}px`,
    }
  }

  rowAt(y: number): number {
    return Math.max(0, Math.min(this.rowCount - 1, Math.floor((y - this.top(0)) / ROW_HEIGHT)))
  }

  columnAt(x: number): number {
    let [low, high] = [0, this.table().columns.length]
    while (low < high) {
      const middle = (low + high + 1) >>> 1
      if (this.left(middle) <= x) low = middle
      else high = middle - 1
    }
    return low
  }

  reveal({ row, column }: Partial<Place>): void {
    const top = HEADING_HEIGHT + (row ?? 0) * ROW_HEIGHT
    if (row !== undefined) this.down.reveal(top, top + ROW_HEIGHT, HEADING_HEIGHT)
    if (column !== undefined)
      this.across.reveal(this.edges.value[column], this.edges.value[column + 1], this.margin.value)
  }
}
