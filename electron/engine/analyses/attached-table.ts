import type { Table } from '../table/table'
import type { Outcome } from './outcome'
import { FOLD_ASSIGNMENTS, foldTable } from './prediction/fold-table'

/** One of the tables that `result.attachments` lists. */
export function attachedTable({ attachments, folds }: Outcome, id: string): Table {
  return folds && id === FOLD_ASSIGNMENTS.id ? foldTable(folds) : attachments[id]
}
