import { gather } from '../../math/arrays'
import { autocorrelations } from '../../schemes/bootstrap/block-length'
import { looksLikeTime } from '../../time/times'
import { inTimeOrder } from './sample'
import type { TableScope } from './scope'
import type { Time } from '../../time/time-order'

const FEWEST_ROWS = 20
const FEWEST_ROWS_WITHOUT_TIME = 50

/** Rows that are, or may be, a series. */
export interface AlongTime {
  time: Time
  /** In order. */
  rows: Int32Array
  steps: Float64Array
  /** False where only the order of the rows suggests it. */
  isSeries: boolean
  /** Opens a warning. */
  preface: string
  /** An autocorrelation that chance seldom passes. */
  noise: number
  /** Of values in this order. NaN for those that the rows have merely been sorted by. */
  lagOneOf(values: Float64Array): number
}

export function alongTime(scope: TableScope, used: Int32Array): AlongTime | undefined {
  if (used.length < FEWEST_ROWS) return undefined
  const time = scope.order.used ?? scope.order.likely()
  // Without a time column, rows that resemble their neighbours have usually been sorted by some group.
  const isSeries = !!scope.order.used || !!time.column
  const isGrouped = scope.table.columns.some((column) => column.type !== 'number' || looksLikeTime(column))
  if (!isSeries && (isGrouped || used.length < FEWEST_ROWS_WITHOUT_TIME)) return undefined
  const rows = inTimeOrder(time.order, used, scope.rows)
  const steps = gather(time.steps, rows)
  return {
    time,
    rows,
    steps,
    isSeries,
    preface: isSeries ? '' : 'The rows may be in time order. ',
    noise: Math.max(0.15, (isSeries ? 3 : 4) / Math.sqrt(rows.length)),
    lagOneOf: (values) => (!isSeries && isSorted(values) ? NaN : autocorrelations(values, steps, 1)(1)),
  }
}

function isSorted(values: Float64Array): boolean {
  return [1, -1].some((sign) => values.every((value, i) => i === 0 || sign * (value - values[i - 1]) >= 0))
}
