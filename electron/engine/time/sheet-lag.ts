import { counted, quotedList } from '@shared/contracts/wording'
import { sameItems, sharedFloats } from '../math/arrays'
import { columnFinder } from '../table/select'
import type { Column, Table } from '../table/table'
import { combined, couldNameSeries } from './panel'
import { undecided } from './order-notices'
import { couldHoldPartOfTime, namesOf } from './split-time'
import { TimeOrder, type Time } from './time-order'
import { lagAlong } from './timeline'
import { isPartOfTime } from './times'

interface Lagged {
  values: Float64Array
  /** How the earlier rows were found, unless they are simply those above. */
  note?: string
}

interface Found {
  /** Absent where the series cannot be told apart. */
  time?: Time
  note?: string
}

/** Finding the time takes many passes, and most edits leave it as it was. */
const found = new WeakMap<Column, Found & { inputs: Column[] }>()

/** Whether `sheetLag` may read it. */
export function guidesLag(column: Column): boolean {
  return isPartOfTime(column) || couldHoldPartOfTime(column) || couldNameSeries(column)
}

/**
 * The lag of a computed column, by the rules of a statistic's. `given` names the series; without it they are looked
 * for. It refuses nothing, since that would block edits to a table that is still being typed.
 */
export function sheetLag(table: Table, values: Float64Array, steps: number, given: readonly Column[]): Lagged {
  const guides = table.columns.filter(guidesLag)
  const inputs = [...guides, ...given]
  const last = found.get(inputs[0])
  const { time, note } = last && sameItems(last.inputs, inputs) ? last : findTime({ ...table, columns: guides }, given)
  if (inputs.length) found.set(inputs[0], { time, note, inputs })
  return { values: time ? lagAlong(time, values, steps) : sharedFloats(table.rows).fill(NaN), note }
}

function findTime(table: Table, given: readonly Column[]): Found {
  const { rows, columns } = table
  const order = new TimeOrder({ rows, plain: columnFinder(table), where: (test) => columns.filter(test) }, {})
  const keys = [...given]
  for (;;) {
    const time = order.settled(keys.reduce<Column | undefined>((series, key) => combined(key, series), undefined))
    const mixed = given.length ? undefined : order.mixedIn(time)
    if (!mixed) return { time, note: noteOn(time, keys) }
    if (!mixed.key || keys.includes(mixed.key)) {
      const note =
        `The lag is missing, since the table seems to hold several series: ${mixed.sign}. Name the columns that ` +
        'tell them apart, as in lag(x, 1, shop, item). For one series, write lag(x, 1, 1).'
      return { note }
    }
    keys.push(mixed.key)
  }
}

function noteOn(time: Time, keys: readonly Column[]): string | undefined {
  const clock = time.column ?? time.sortedBy ?? time.reversedBy
  const series = keys.filter(({ values }) => values.some((value) => value !== values[0]))
  const named = (columns: readonly Column[]): string => quotedList(columns.map(({ name }) => name))
  const within = series.length ? `, within each ${named(series)}` : ''
  if (!clock) {
    const doubt = time.undecided ? ` ${undecided(time.undecided)}` : ''
    return within || doubt ? `The lag follows the rows${within}.${doubt}` : undefined
  }
  const gaps = time.gaps ? ` It does not reach across the ${counted(time.gaps, 'gap')} in time.` : ''
  return `The lag follows ${quotedList(namesOf(clock))}${within}.${gaps}`
}
