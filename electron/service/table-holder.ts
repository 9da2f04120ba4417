import type { Table } from '@engine/table/table'
import { InputError } from '@shared/contracts/input-error'
import type { OpenSheet } from './sheet/open-sheet'

/** The one table that the grid shows and the analyses read. */
export class TableHolder {
  private held?: OpenSheet

  get sheet(): OpenSheet {
    if (!this.held) throw new InputError('No data are open. Open a file or an example first.')
    return this.held
  }

  /** For a job: filtered, with its formulas worked out. Later edits leave it as it is. */
  get current(): { table: Table; version: string } {
    const { view, revision } = this.sheet.editor
    return { table: view.table, version: revision.version }
  }

  hold(sheet: OpenSheet): void {
    this.held = sheet
  }
}
