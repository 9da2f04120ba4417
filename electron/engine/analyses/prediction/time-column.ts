import type { PredictionAnalysis } from '@shared/contracts/prediction/analysis'
import type { Warning } from '@shared/contracts/warning'
import { fiscalStart, keepRowOrder, orderBy, reordered, undecided, unordered } from '../../time/order-notices'
import { couldHoldPartOfTime, joinTime } from '../../time/split-time'
import { distinctCount } from '../../table/subjects'
import type { Column, Table } from '../../table/table'
import { asClock, directionOf, isBirthday, isFact, looksLikeTime, movesOf, wrapsRound } from '../../time/times'
import { couldNameSeries, restartingCounters, seriesKeyOf } from '../../time/panel'
import { weighClocks } from '../../time/weigh-clocks'

interface TimeFollowed {
  /** With `orderBy` filled in, where one column must put the rows in order. */
  analysis: PredictionAnalysis
  /** By row, where `orderBy` could not name them or need not reorder anything. */
  times?: Column
  warnings: Warning[]
  /** The columns that could be the time, where the rows are not in its order. */
  candidates?: Column[]
  /** Whether the user must choose. */
  isUndecided?: boolean
}

/** What rolling origin follows when no order is given. The rows serve, unless that would train on the future. */
export function followTime(table: Table, analysis: PredictionAnalysis): TimeFollowed {
  const { scheme, response } = analysis
  const asGiven = { analysis, warnings: [] }
  if (scheme.type !== 'rolling-origin' || scheme.orderBy !== undefined || scheme.keepRowOrder) return asGiven
  const others = table.columns.filter(({ name }) => name !== response)
  const clocks = others.filter(looksLikeTime).map(asClock)
  const joined = joinTime(others.filter(couldHoldPartOfTime))
  const forward = [...(joined ? [joined] : []), ...clocks.filter((clock) => !isFact(clock))].filter(runsForward)

  if (joined && forward.every((clock) => clock !== joined && joined.parts.includes(clock.name)))
    return { analysis, times: joined, warnings: [reordered(joined.parts, scheme), ...fiscalStart(joined)] }

  const orderedBy = ({ name }: Column): PredictionAnalysis => ({ ...analysis, scheme: { ...scheme, orderBy: name } })
  const { candidates, isSure, runnerUp } = weighClocks(clocks)
  if (isSure)
    return { analysis: orderedBy(candidates[0]), warnings: [reordered([candidates[0].name], scheme)], candidates }
  if (candidates.length) return { ...asGiven, candidates, isUndecided: true }
  const warnings = runnerUp ? [unordered(runnerUp.name, scheme)] : fiscalStart(joined)
  if (forward.length) return { analysis, times: sharedBySeries(forward, others), warnings }

  const against = clocks.filter((clock) => movesOf(clock).back > 0 && !isBirthday(clock) && !wrapsRound(clock))
  const plain = against.find((clock) => directionOf(clock) !== 0)
  if (plain) return { analysis: orderedBy(plain), warnings }
  if (clocks.some((clock) => runsForward(clock) && !isBirthday(clock))) return { analysis, warnings }
  const doubtful = against.length ? against : restartingCounters(others)
  return doubtful.length ? { ...asGiven, candidates: doubtful, isUndecided: true } : asGiven
}

/** Dates in no order may be the time, or only a fact about each row. The window asks. */
export function proposeOrder(table: Table, analysis: PredictionAnalysis): Warning[] {
  const { candidates } = followTime(table, analysis)
  if (!candidates) return []
  const message = `${undecided(candidates)} In the wrong order, the model would be trained on the future.`
  const { scheme } = analysis
  return [
    {
      code: 'unordered',
      message,
      fixes: [...candidates.map(({ name }) => orderBy(name, scheme)), keepRowOrder(scheme)],
    },
  ]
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
