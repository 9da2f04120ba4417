import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import type { Warning } from '@shared/contracts/warning'
import { quoted, quotedList } from '@shared/contracts/wording'
import { couldHoldPartOfTime, joinTime } from '../../time/split-time'
import { distinctCount } from '../../table/subjects'
import type { Column, Table } from '../../table/table'
import { asClock, directionOf, isBirthday, isCalendar, looksLikeTime, movesOf, wrapsRound } from '../../time/times'
import { couldNameSeries, seriesKeyOf } from '../../time/panel'

/** Dates put rows in time order however they lie. Numbers such as years do so only if the rows are sorted by them. */
export function isTimeOrder(clock: Column, leastTimes: number): boolean {
  const isOrdered = clock.type === 'date' ? isCalendar(clock) : Object.values(movesOf(clock)).includes(0)
  return isOrdered && distinctCount(clock) >= leastTimes
}

interface TimeFollowed {
  /** With `orderBy` filled in, where one column must put the rows in order. */
  analysis: PredictionAnalysis
  /** By row, where `orderBy` could not name them or need not reorder anything. */
  times?: Column
  warnings: Warning[]
}

/** What rolling origin follows when no order is given. The rows serve, unless that would train on the future. */
export function followTime(table: Table, analysis: PredictionAnalysis): TimeFollowed {
  const { scheme, response } = analysis
  const asGiven = { analysis, warnings: [] }
  if (scheme.type !== 'rolling-origin' || scheme.orderBy !== undefined) return asGiven
  const others = table.columns.filter(({ name }) => name !== response)
  const clocks = others.filter(looksLikeTime).map(asClock)
  const joined = joinTime(others.filter(couldHoldPartOfTime))
  const forward = [...(joined ? [joined] : []), ...clocks].filter(runsForward)

  if (joined && forward.every((clock) => clock !== joined && joined.parts.includes(clock.name))) {
    const isPlain = [joined, ...clocks.filter(({ name }) => name === joined.name)].some((clock) => directionOf(clock))
    if (isPlain || distinctCount(joined) === table.rows) {
      const message = `The rows were put in order of ${quotedList(joined.parts)}.`
      return { analysis, times: joined, warnings: [{ code: 'reordered', message }] }
    }
  }
  if (forward.length) return { ...asGiven, times: sharedBySeries(forward, others) }

  const against = clocks.filter((clock) => movesOf(clock).back > 0 && !isBirthday(clock) && !wrapsRound(clock))
  const orderedBy = ({ name }: Column): PredictionAnalysis => ({ ...analysis, scheme: { ...scheme, orderBy: name } })
  const plain = against.find((clock) => directionOf(clock) !== 0)
  if (plain) return { analysis: orderedBy(plain), warnings: [] }
  const doubtful = against.find(isCalendar)
  return doubtful ? { analysis, warnings: [unordered(doubtful, orderedBy(doubtful))] } : asGiven
}

function runsForward(clock: Column): boolean {
  const { forward, back } = movesOf(clock)
  return forward > 0 && back === 0
}

/** In a panel, rows with the same time are simultaneous. Elsewhere they follow each other, as a year's days do. */
function sharedBySeries(clocks: readonly Column[], columns: readonly Column[]): Column | undefined {
  const [finest] = clocks.toSorted((a, b) => distinctCount(b) - distinctCount(a))
  if (finest.values.some(Number.isNaN) || distinctCount(finest) === finest.values.length) return undefined
  return seriesKeyOf(columns.filter(couldNameSeries), finest) && finest
}

/** Dates in no order may be the time, or only a fact about each row. */
function unordered({ name }: Column, { scheme }: PredictionAnalysis): Warning {
  const message =
    `The order of the rows was taken as the order in time, but they are not in order of ${quoted(name)}. If that ` +
    'is their time, the model was trained on the future: order them by it.'
  return { code: 'unordered', message, fixes: [{ label: `Order by ${name}`, change: { scheme } }] }
}
