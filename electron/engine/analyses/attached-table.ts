import type { Table } from '../table/table'
import type { Outcome } from './outcome'
import { FOLD_ASSIGNMENTS, foldTable } from './prediction/fold-table'
import { HELD_OUT_PREDICTIONS, heldOutTable } from './prediction/held-out-predictions'

/** One of the tables that `result.attachments` lists. */
export function attachedTable({ attachments, folds, heldOut }: Outcome, id: string): Table {
  if (heldOut && id === HELD_OUT_PREDICTIONS.id) return heldOutTable(heldOut)
  return folds && id === FOLD_ASSIGNMENTS.id ? foldTable(folds) : attachments[id]
}
