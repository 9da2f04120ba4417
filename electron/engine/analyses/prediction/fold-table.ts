import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { sharedFloats } from '../../math/arrays'
import type { Split } from '../../schemes/prediction/scheme'
import { Splits, type Draws } from '../../schemes/prediction/schemes'
import type { Column, Table } from '../../table/table'

export const FOLD_ASSIGNMENTS = { id: 'fold-assignments', title: 'Fold assignments' }

/** Enough to draw every split again, so that a run keeps none of them. */
export interface FoldSource {
  draws: Draws
  /** The table's row for each row used. */
  tableRows: Int32Array
}

const MOST_CELLS = 20_000_000
const [TRAINING, HELD_OUT] = [0, 1]

/** A row for each row used. A column gives its fold in one repeat or, where there are no folds, its part in one split. */
export function foldTable({ draws, tableRows }: FoldSource): Table {
  const splits = new Splits(draws)
  const { type } = draws.scheme
  const { repeats, splitsPerRepeat } = splits.splitter
  const hasFolds = type === 'k-fold' || type === 'leave-one-out' || type === 'column'
  const [rows, count] = [tableRows.length, hasFolds ? repeats : splits.count]
  if (rows * count > MOST_CELLS) {
    throw new InputError(
      `The fold assignments would fill ${grouped(rows * count)} cells, past the limit of ${grouped(MOST_CELLS)}. Use fewer repeats to save them.`,
    )
  }
  const numbers = (name: string, start: number): Column => ({
    name,
    type: 'number',
    values: sharedFloats(rows).fill(start),
    levels: [],
  })
  const trainingRows = (split: Split): Int32Array[] => split.train().map((part) => part.rows)

  const columnAt = (index: number): Column => {
    if (hasFolds) {
      const folds = numbers(repeats > 1 ? `Fold in repeat ${index + 1}` : 'Fold', NaN)
      for (let fold = 0; fold < splitsPerRepeat; fold++) {
        for (const row of splits.at(index * splitsPerRepeat + fold).test) folds.values[row] = fold + 1
      }
      return folds
    }
    const split = splits.at(index)
    if (type === 'bootstrap') {
      const copies = numbers(`Times drawn in resample ${index + 1}`, 0)
      for (const part of trainingRows(split)) for (const row of part) copies.values[row]++
      return copies
    }
    const roles = numbers(`Split ${index + 1}`, NaN)
    for (const part of trainingRows(split)) for (const row of part) roles.values[row] = TRAINING
    for (const row of split.test) roles.values[row] = HELD_OUT
    return { ...roles, type: 'category', levels: ['Training', 'Held out'] }
  }
  const rowNumbers = numbers('Row', 0)
  tableRows.forEach((row, i) => (rowNumbers.values[i] = row + 1))
  return { rows, columns: [rowNumbers, ...Array.from({ length: count }, (_, index) => columnAt(index))] }
}
