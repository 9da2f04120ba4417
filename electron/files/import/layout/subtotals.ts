import { indices } from '@engine/math/arrays'
import { takeRows } from '@engine/table/select'
import type { Column, Table } from '@engine/table/table'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted } from '@shared/contracts/wording'
import { excerpt, fix } from '../notes'

const LABEL = /\b(sub-?)?totals?\b/i
const MOST_COLUMNS_TRIED = 50

/** Leaves out the rows that are labelled as totals, if in some column each is the sum of the rows above it. */
export function withoutSubtotals(table: Table): { table: Table; notes: Warning[] } {
  const numbers = table.columns.filter(({ type }) => type === 'number').slice(0, MOST_COLUMNS_TRIED)
  for (const { name, levels, values } of table.columns.slice(0, MOST_COLUMNS_TRIED)) {
    const isLabel = levels.map((level) => LABEL.test(level))
    if (!isLabel.includes(true)) continue
    const isTotal = (row: number): boolean => isLabel[values[row]] === true
    if (!numbers.some((column) => addsUp(column, isTotal))) continue
    const kept = indices(table.rows).filter((row) => !isTotal(row))
    const label = excerpt(levels[isLabel.indexOf(true)])
    const message = `Skipped ${counted(table.rows - kept.length, 'row')} of subtotals, such as ${label} in ${quoted(name)}.`
    return {
      table: { rows: kept.length, columns: table.columns.map((column) => takeRows(column, kept)) },
      notes: [{ code: 'skipped-subtotals', message, fixes: [fix('Read as data', { keepFooter: true })] }],
    }
  }
  return { table, notes: [] }
}

function addsUp({ values }: Column, isTotal: (row: number) => boolean): boolean {
  let [sum, terms, mostTerms] = [0, 0, 0]
  for (let row = 0; row < values.length; row++) {
    if (isTotal(row)) {
      if (!(Math.abs(values[row] - sum) <= 1e-9 * Math.abs(sum))) return false
      mostTerms = Math.max(mostTerms, terms)
      sum = terms = 0
    } else if (values[row]) {
      sum += values[row]
      terms++
    }
  }
  return mostTerms > 1
}
