import type { Page, PageRequest } from '@shared/contracts/page'

const ROWS = 100
const COLUMNS = 25
const MOST_PAGES = 200

/** The cells near what the grid shows. Asking for one that is not here fetches its page. */
export class PageCache {
  private readonly pages = new Map<string, Page | undefined>()

  constructor(
    private readonly read: (request: PageRequest) => Promise<Page>,
    private readonly onArrival: () => void,
  ) {}

  /** Undefined until its page arrives. */
  cell(row: number, column: number): Page[number][number] | undefined {
    const rows = { start: row - (row % ROWS), count: ROWS }
    const columns = { start: column - (column % COLUMNS), count: COLUMNS }
    const key = `${rows.start},${columns.start}`
    if (!this.pages.has(key)) void this.fetch(key, { rows, columns })
    return this.pages.get(key)?.[row - rows.start]?.[column - columns.start]
  }

  private async fetch(key: string, request: PageRequest): Promise<void> {
    const [oldest] = this.pages.keys()
    if (this.pages.size >= MOST_PAGES) this.pages.delete(oldest)
    this.pages.set(key, undefined)
    try {
      this.pages.set(key, await this.read(request))
    } catch (error) {
      this.pages.delete(key)
      throw error
    }
    this.onArrival()
  }
}
