import { timelineOf } from '../../schemes/bootstrap/timeline'
import type { FindColumn } from '../../table/select'
import type { Column, Table } from '../../table/table'
import { looksLikeTime } from '../../table/times'

/**
 * A column that plainly holds each row's time: dates, or numbers with a name such as "year", that never repeat within a
 * series and mostly advance by one step. Birthdays and reaction times do not pass.
 */
export function findTimeColumn(table: Table, find: FindColumn, series?: Column): Column | undefined {
  return table.columns
    .filter(looksLikeTime)
    .map(({ name }) => find(name))
    .filter(looksLikeTime)
    .find((column) => {
      const rows = column.values.length
      const { order, ties, gaps } = timelineOf(rows, column, series)
      return ties === 0 && gaps <= 0.2 * rows && order.length >= 0.9 * rows
    })
}
