import { shallowRef } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import type { Block } from '@shared/contracts/page'
import { useEditing } from '../editing-store'
import type { GridData } from './grid-data'
import type { Place } from './selection'

export function blockAt({ row, column }: Place): Block {
  return { rows: { start: row, count: 1 }, columns: { start: column, count: 1 } }
}

/** The cell that is being typed in. */
export class CellEntry {
  readonly open = shallowRef<{ place: Place; before?: string }>()
  readonly text = shallowRef('')

  constructor(
    private readonly table: () => OpenTable,
    private readonly data: GridData,
  ) {}

  get label(): string {
    return `Value of ${this.table().columns.at(this.open.value?.place.column ?? 0)?.name ?? 'a new column'}`
  }

  /** With no `typed` text, starts from what the cell holds. */
  begin(place: Place, typed?: string): void {
    this.text.value = typed ?? String(this.data.cell(place.row, place.column) ?? '')
    this.open.value = { place, before: typed === undefined ? this.text.value : undefined }
  }

  /** Into its own cell, or into every cell of `block`. */
  async enter(block?: Block): Promise<void> {
    const [open, text] = [this.open.value, this.text.value]
    this.cancel()
    if (!open || (text === open.before && !block)) return
    const edit = useEditing().edit({ kind: 'fill', block: block ?? blockAt(open.place), text })
    await this.data.showUntil(open.place, text, edit)
  }

  cancel(): void {
    this.open.value = undefined
  }
}
