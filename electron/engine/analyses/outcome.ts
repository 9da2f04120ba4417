import type { Result } from '@shared/contracts/result'
import type { RowFilter } from '@shared/contracts/result-fields'
import type { Table } from '../table/table'
import type { FoldSource } from './prediction/fold-table'
import type { HeldOutPredictions } from './prediction/held-out-predictions'
import type { Runner } from './runner'

export interface Outcome<Kind extends Result = Result> {
  /** An analysis leaves `timing.computeMs` at 0 for `runAnalysis` to fill in. */
  result: Kind
  /** The tables that `result.attachments` lists, by id, but for those made from the fields below: see `attachedTable`. */
  attachments: Record<string, Table>
  folds?: FoldSource
  heldOut?: HeldOutPredictions
}

export interface RunContext {
  run: Runner
  /** The last outcome of this analysis on the same table, whose work a run may extend. */
  earlier?: Outcome
  /** How the table's rows were chosen, for the result to record. */
  filter?: RowFilter
  /** Rows for the chosen model to predict. */
  newData?: Table
}
