import { InputError } from '@shared/contracts/input-error'
import { computeColumn } from '../expressions/compute-column'
import { gather, sameItems } from '../math/arrays'
import type { Column, Table } from '../table/table'
import { columnStore, type Sheet } from './sheet'
import { tidyLevels } from './tidy-levels'
import { blaming, Calculator, type WorkedColumn } from './work-out'

interface Filtering {
  formula: string
  inputs: WorkedColumn[]
  /** The rows that meet the condition, in rising order. */
  kept: Int32Array
  notes: string[]
}

/** A sheet with its formulas worked out. */
export interface SheetView {
  /** With every row, for the grid. */
  columns: WorkedColumn[]
  /** What the analyses see. */
  table: Table & { columns: WorkedColumn[] }
  filtering?: Filtering
}

/** Reuses what it can of `last`, the view before an edit. */
export function viewOf(sheet: Sheet, last?: SheetView): SheetView {
  const calculator = new Calculator(sheet)
  const columns = sheet.columns.map((column) => calculator.column(column))
  const { rows, filter: formula } = sheet
  if (formula === undefined) return { columns, table: { rows, columns } }

  const before = last?.filtering
  const filtering = blaming(undefined, () => {
    const inputs = calculator.inputsOf(formula)
    if (before?.formula === formula && inputs.length && sameItems(before.inputs, inputs)) return before
    const { column, notes } = computeColumn({ rows, columns: inputs }, formula)
    const kept = rowsMeeting(column)
    return { formula, inputs, notes, kept: before && sameItems(before.kept, kept) ? before.kept : kept }
  })
  const reusable = last && before?.kept === filtering.kept ? last.columns : []
  const taken = new Map(reusable.map((column, at) => [column, last?.table.columns[at]]))
  const next = columnStore(filtering.kept.length, columns.filter((column) => !taken.has(column)).length)
  const take = (column: WorkedColumn): WorkedColumn => {
    const values = gather(column.values, filtering.kept, next())
    return tidyLevels({ ...column, values }, values)
  }
  const table = { rows: filtering.kept.length, columns: columns.map((column) => taken.get(column) ?? take(column)) }
  return { columns, table, filtering }
}

function rowsMeeting({ type, values }: Column): Int32Array {
  const kept = new Int32Array(values.length)
  let count = 0
  let isCondition = type === 'number'
  for (let row = 0; row < values.length; row++) {
    if (values[row] === 1) kept[count++] = row
    else if (values[row]) isCondition = false
  }
  if (!isCondition)
    throw new InputError('A filter must be true or false in each row. Write a condition, such as x > 3.')
  return kept.slice(0, count)
}
