import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import { distinctCount } from '../../table/subjects'
import type { Column, Table } from '../../table/table'
import { asClock, directionOf, isCalendar, movesOf } from '../../table/times'

/** Dates put rows in time order however they lie. Numbers such as years do so only if the rows are sorted by them. */
export function isTimeOrder(clock: Column, leastTimes: number): boolean {
  const isOrdered = clock.type === 'date' ? isCalendar(clock) : Object.values(movesOf(clock)).includes(0)
  return isOrdered && distinctCount(clock) >= leastTimes
}

/** Rolling origin follows the rows unless told otherwise, which must not mean training on the future. */
export function withTimeOrder({ columns }: Table, analysis: PredictionAnalysis): PredictionAnalysis {
  const { scheme, response } = analysis
  if (scheme.type !== 'rolling-origin' || scheme.orderBy !== undefined) return analysis
  const clocks = columns.filter((column) => column.name !== response && isCalendar(column)).map(asClock)
  if (clocks.map((clock) => movesOf(clock)).some(({ forward, back }) => forward > 0 && back === 0)) return analysis
  const time = clocks.find((clock) => (clock.type === 'date' ? isTimeOrder(clock, 3) : directionOf(clock) < 0))
  return time ? { ...analysis, scheme: { ...scheme, orderBy: time.name } } : analysis
}
