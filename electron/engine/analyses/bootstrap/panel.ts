import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { timelineOf } from '../../schemes/bootstrap/timeline'
import { isNamedLikeId } from '../../table/identifiers'
import type { Column } from '../../table/table'
import { looksLikeTime } from '../../table/times'

/** A table of several series, each of which has the same times. */
export interface Panel {
  series: Column
  time: Column
}

const TIME_UNIT = /(^|[^a-z])(time|hour|shift|(week)?day|week|month|quarter|season|year|yr)([\W_]?name)?$/i
const CLOCK_TIME = /^(\d\d?:\d\d|[ap]m$)/i

/** Beside a date, the time of day makes one series, and so does the month beside the day. */
const isPartOfTime = ({ name, levels }: Column): boolean => TIME_UNIT.test(name) || CLOCK_TIME.test(levels[0] ?? '')
const couldNameSeries = (column: Column): boolean =>
  (column.type === 'category' || isNamedLikeId(column.name)) && !isPartOfTime(column)
export const couldShapePanel = (column: Column): boolean => couldNameSeries(column) || looksLikeTime(column)

/**
 * Times repeat, but never within a series. Years that repeat once for each quarter look the same, so numbers count as
 * such times only where the series lie one below the other.
 */
export function findPanel(columns: readonly Column[], rows: number, orderBy?: Column): Panel | undefined {
  for (const time of orderBy ? [orderBy] : columns.filter(looksLikeTime)) {
    if (timelineOf(rows, time).ties < rows / 4) continue
    const series = columns.find(
      (column) =>
        couldNameSeries(column) &&
        column.values.filter(Number.isNaN).length < rows / 4 &&
        new Set(column.values).size <= rows / 2 &&
        (time.type === 'date' || isStacked(column)) &&
        timelineOf(rows, time, column).ties === 0,
    )
    if (series) return { series, time }
  }
  return undefined
}

function isStacked({ values }: Column): boolean {
  return values.filter((value, row) => value !== values[row - 1]).length === new Set(values).size
}

/** A lag or a change would set one series' value against another's. */
export function refusePanel({ series, time }: Panel): never {
  throw new InputError(
    `The table seems to hold several series: ${quoted(time.name)} repeats once for each ${quoted(series.name)}. A lag or a ` +
      `change would run from one series into the next. Split the analysis by ${quoted(series.name)}, or make it the ` +
      'cluster or the strata. If the rows are one series, order them by a column that does not repeat.',
  )
}
