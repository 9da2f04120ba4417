import { counted } from '@shared/contracts/wording'
import { sharedFloats } from '../math/arrays'
import { asCategory } from '../table/levels'
import { columnFinder } from '../table/select'
import type { Column, Table } from '../table/table'
import { sheetLag } from '../time/sheet-lag'
import { evaluateRows, type Scope } from './evaluate-rows'
import { parseFormula } from './parse'

interface ComputedColumn {
  /** Named by its formula. A condition gives 1 where it holds and 0 where it does not. */
  column: Column
  /** What the user should know, such as that it is undefined in some rows, as log(0) is. */
  notes: string[]
}

/** A formula's value in each row of a table. */
export function computeColumn(table: Table, formula: string): ComputedColumn {
  const notes = new Set<string>()
  const lag: Scope['lag'] = (values, steps, series = []) => {
    const lagged = sheetLag(table, values, steps, series)
    if (lagged.note) notes.add(lagged.note)
    return lagged.values
  }
  const computed = evaluateRows(parseFormula(formula), { rows: table.rows, find: columnFinder(table), lag })
  const values = sharedFloats(table.rows)
  values.set(computed.values)
  let undefinedRows = 0
  for (let row = values.indexOf(Infinity); row >= 0; row = values.indexOf(Infinity, row + 1)) {
    values[row] = NaN
    undefinedRows++
  }
  if (undefinedRows) notes.add(`The formula is undefined in ${counted(undefinedRows, 'row')}, now missing there.`)
  const column = { ...computed, name: formula, values }
  return { column: column.type === 'category' ? asCategory(column) : column, notes: [...notes] }
}
