import type { Table } from '@engine/table/table'
import { InputError } from '@shared/contracts/input-error'

export interface HeldTable {
  /** Running jobs read its columns, so a change must copy the column and hold a new table. */
  table: Table
  /** See `OpenTable.version`. */
  version: string
}

/** The one table that the grid shows and the analyses read. */
export class TableHolder {
  private held?: HeldTable

  get current(): HeldTable {
    if (!this.held) throw new InputError('No data are open. Open a file or an example first.')
    return this.held
  }

  hold(held: HeldTable): void {
    this.held = held
  }
}
