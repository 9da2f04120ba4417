import type { BootstrapScheme } from '@shared/contracts/bootstrap/schemes'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { lagAlong, timelineOf, type Timeline } from '../../schemes/bootstrap/timeline'
import type { FindColumn } from '../../table/select'
import type { Column } from '../../table/table'
import { asClock, isCalendar, looksLikeTime, newestFirstBy } from '../../table/times'
import { couldNameSeries, isRegular, refuseUnclear, requireSeriesApart, roleOf } from './panel'

export interface Time extends Timeline {
  /** Absent when the order of the rows, or its reverse, is the order in time. */
  column?: Column
  /** Tells the rows of several series apart. */
  series?: Column
  /** Shows that the newest rows come first. */
  reversedBy?: Column
}

interface Columns {
  rows: number
  plain: FindColumn
  where(test: (column: Column) => boolean): Column[]
}

/** How some rows follow each other in time. It is worked out only when asked for. */
export class TimeOrder {
  /** Set once anything depends on it. */
  used?: Time
  /** A column that groups the rows, and may or may not name series. */
  private unclear?: Column
  private knownClocks?: Column[]
  private isChecked = false

  constructor(
    private readonly columns: Columns,
    private readonly scheme: BootstrapScheme,
    readonly whole?: TimeOrder,
  ) {}

  use(): Time {
    return (this.used ??= this.likely())
  }

  /** Without making the analysis depend on it. */
  likely(): Time {
    const { rows } = this.columns
    const clocks = this.clocks()
    const series = this.series()
    const isTime = (clock: Column): boolean =>
      this.whole?.used ? clock.name === this.whole.used.column?.name : isRegular(clock, series)
    const column = this.scheme.orderBy === undefined ? clocks.find(isTime) : clocks[0]
    if (column?.type === 'category') {
      throw new InputError(`${quoted(column.name)} holds text, which has no order in time. Choose dates or numbers.`)
    }
    const reversedBy = newestFirstBy(column ? [column] : clocks.filter(isCalendar), series)
    return { ...timelineOf(rows, column, series, reversedBy !== undefined), column, series, reversedBy }
  }

  lag(values: Float64Array, steps: number): Float64Array {
    const time = this.use()
    if (this.unclear) refuseUnclear(this.unclear)
    if (!this.isChecked) requireSeriesApart(this.columns.where(couldNameSeries), this.clocks(), time)
    this.isChecked = true
    return lagAlong(time, values, steps)
  }

  /** Whether a column's groups are separate series. Where that is unclear, no lag can be taken. */
  isSplitBy(key: Column): boolean {
    return this.namesSeries(key, this.series())
  }

  clocks(): Column[] {
    const { orderBy } = this.scheme
    const { columns } = this
    return (this.knownClocks ??= (orderBy === undefined ? columns.where(looksLikeTime) : [columns.plain(orderBy)]).map(
      asClock,
    ))
  }

  private series(): Column | undefined {
    if (this.scheme.type !== 'rows') return undefined
    const [cluster, strata] = [this.scheme.cluster, this.scheme.strata].map((name) =>
      name === undefined ? undefined : this.columns.plain(name),
    )
    if (cluster && roleOf(cluster, this.clocks()) !== 'label') return cluster
    return strata && this.namesSeries(strata) ? strata : undefined
  }

  private namesSeries(key: Column, series?: Column): boolean {
    const role = roleOf(key, this.clocks(), series)
    if (role === 'unclear') this.unclear = key
    return role === 'series'
  }
}
