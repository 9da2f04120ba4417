import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import type { Warning } from '@shared/contracts/warning'
import { quoted } from '@shared/contracts/wording'
import { distinctCount } from '../../table/subjects'
import type { Column, Table } from '../../table/table'
import { asClock, directionOf, isBirthday, isCalendar, looksLikeTime, movesOf, wrapsRound } from '../../table/times'

/** Dates put rows in time order however they lie. Numbers such as years do so only if the rows are sorted by them. */
export function isTimeOrder(clock: Column, leastTimes: number): boolean {
  const isOrdered = clock.type === 'date' ? isCalendar(clock) : Object.values(movesOf(clock)).includes(0)
  return isOrdered && distinctCount(clock) >= leastTimes
}

/** The clocks that rolling origin would go against by following the rows: none if they are in order of any. */
function clocksAgainstRows({ columns }: Table, { scheme, response }: PredictionAnalysis): Column[] {
  if (scheme.type !== 'rolling-origin' || scheme.orderBy !== undefined) return []
  const clocks = columns.filter((column) => column.name !== response && looksLikeTime(column)).map(asClock)
  const moves = clocks.map((clock) => movesOf(clock))
  if (moves.some(({ forward, back }) => forward > 0 && back === 0)) return []
  return clocks.filter((clock, i) => moves[i].back > 0 && !isBirthday(clock) && !wrapsRound(clock))
}

/** Where the rows plainly run backwards, or through the same times again, following them would train on the future. */
export function withTimeOrder(table: Table, analysis: PredictionAnalysis): PredictionAnalysis {
  const time = clocksAgainstRows(table, analysis).find((clock) => directionOf(clock) !== 0)
  return time ? withOrderBy(analysis, time) : analysis
}

/** Dates in no order may be the time, or only a fact about each row. */
export function unorderedTimes(table: Table, analysis: PredictionAnalysis): Warning[] {
  const time = clocksAgainstRows(table, analysis).find(isCalendar)
  if (!time) return []
  const message =
    `The order of the rows was taken as the order in time, but they are not in order of ${quoted(time.name)}. If that ` +
    'is their time, the model was trained on the future: order them by it.'
  const change = { scheme: withOrderBy(analysis, time).scheme }
  return [{ code: 'unordered', message, fixes: [{ label: `Order by ${time.name}`, change }] }]
}

function withOrderBy(analysis: PredictionAnalysis, { name }: Column): PredictionAnalysis {
  const { scheme } = analysis
  return scheme.type === 'rolling-origin' ? { ...analysis, scheme: { ...scheme, orderBy: name } } : analysis
}
