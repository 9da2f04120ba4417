import { shallowRef } from 'vue'

const MOST_PAGES = 200

/** Pages near what the grid shows. Asking for one that is absent or out of date fetches it. */
export class PageCache<Page> {
  private readonly pages = new Map<string, { page?: Page; age: number }>()
  private readonly arrivals = shallowRef(0)
  private age = 0

  /** Undefined until it first arrives. After an edit the old page stays until the new one comes, so nothing flickers. */
  get(key: string, read: () => Promise<Page>): Page | undefined {
    void this.arrivals.value
    const held = this.pages.get(key)
    if (held?.age !== this.age) void this.fetch(key, read, held?.page)
    return held?.page
  }

  expire(): void {
    // Those that were not on show since the last edit would come back with old values.
    for (const [key, { age }] of this.pages) if (age !== this.age) this.pages.delete(key)
    this.age++
    this.arrivals.value++
  }

  private async fetch(key: string, read: () => Promise<Page>, old?: Page): Promise<void> {
    const [oldest] = this.pages.keys()
    if (this.pages.size >= MOST_PAGES) this.pages.delete(oldest)
    const entry = { page: old, age: this.age }
    this.pages.set(key, entry)
    // It fails only if the service died, which is reported and ends in a new table.
    entry.page = await read().catch(() => undefined)
    this.arrivals.value++
  }
}
