import { shallowReactive, watch } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import type { GridCell, Page } from '@shared/contracts/page'
import { api } from '../../api'
import { PageCache } from './page-cache'
import type { Place } from './selection'

const ROWS = 100
const COLUMNS = 25

/** What the grid shows, fetched from the service as it comes into view. Undefined is not here yet. */
export class GridData {
  private readonly pages = new PageCache<Page>()
  private readonly histograms = new PageCache<number[]>()
  /** Text that was entered and is on its way. */
  private readonly entered = shallowReactive(new Map<string, string>())

  constructor(table: () => OpenTable) {
    watch(table, () => [this.pages, this.histograms].forEach((cache) => cache.expire()), { flush: 'sync' })
  }

  cell(row: number, column: number): GridCell | undefined {
    return this.entered.get(`${row},${column}`) ?? this.line(row, column)?.cells[column % COLUMNS]
  }

  /** Null for a row that the filter leaves out. Any column that is in view will do. */
  rowNumber(row: number, column: number): number | null | undefined {
    return this.line(row, column)?.number
  }

  histogram(column: number): number[] {
    return this.histograms.get(String(column), () => api.readHistogram(column)) ?? []
  }

  /** Shows the text in its cell until the edit has ended. */
  async showUntil({ row, column }: Place, text: string, edit: Promise<void>): Promise<void> {
    const key = `${row},${column}`
    this.entered.set(key, text)
    try {
      await edit
      // Answers come in order, so the pages that the edit made the grid ask for are here after this one.
      await api.readPage({ rows: { start: row, count: 1 }, columns: { start: column, count: 1 } })
    } finally {
      if (this.entered.get(key) === text) this.entered.delete(key)
    }
  }

  private line(row: number, column: number): Page[number] | undefined {
    const rows = { start: row - (row % ROWS), count: ROWS }
    const columns = { start: column - (column % COLUMNS), count: COLUMNS }
    return this.pages.get(`${rows.start},${columns.start}`, () => api.readPage({ rows, columns }))?.[row % ROWS]
  }
}
