import { sharedFloats } from '../math/arrays'
import { asCategory } from '../table/levels'
import { columnFinder } from '../table/select'
import type { Column, Table } from '../table/table'
import { asClock, isCalendar, newestFirstBy } from '../time/times'
import { evaluateRows } from './evaluate-rows'
import { parseFormula } from './parse'

interface ComputedColumn {
  /** Named by its formula. A condition gives 1 where it holds and 0 where it does not. */
  column: Column
  /** The rows that are missing because the formula is undefined there, as log(0) is. */
  undefinedRows: number
}

/** A formula's value in each row of a table. `lag` follows the rows, from the last up if the newest come first. */
export function computeColumn(table: Table, formula: string): ComputedColumn {
  const lag = (values: Float64Array, steps: number): Float64Array => {
    const back = newestFirstBy(table.columns.filter(isCalendar).map(asClock)) ? -steps : steps
    return values.map((_, row) => values[row - back] ?? NaN)
  }
  const computed = evaluateRows(parseFormula(formula), { rows: table.rows, find: columnFinder(table), lag })
  const values = sharedFloats(table.rows)
  values.set(computed.values)
  let undefinedRows = 0
  for (let row = values.indexOf(Infinity); row >= 0; row = values.indexOf(Infinity, row + 1)) {
    values[row] = NaN
    undefinedRows++
  }
  const column = { ...computed, name: formula, values }
  return { column: column.type === 'category' ? asCategory(column) : column, undefinedRows }
}
