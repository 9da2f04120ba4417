import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { lagAlong, sequenceOf, timelineOf, type Timeline } from './timeline'
import type { FindColumn } from '../table/select'
import { couldHoldPartOfTime, joinTime, type JoinedTime } from './split-time'
import type { Column } from '../table/table'
import {
  asClock,
  directionOf,
  isCalendar,
  isOrderedPartOfTime,
  isPartOfTime,
  looksLikeTime,
  movesBothWays,
  newestFirstBy,
  wrapsRound,
} from './times'
import { couldNameSeries, isRegular, roleOf, STRAY_TIES, tiedShare } from './panel'
import { mixedSeries, type MixedSeries } from './mixed-series'
import { refuseMixed, refuseUnclear, refuseUndecided } from './refusals'
import { weighClocks } from './weigh-clocks'

export interface Time extends Timeline {
  /** Absent when the order of the rows, or its reverse, is the order in time. */
  column?: Column | JoinedTime
  /** Tells the rows of several series apart. */
  series?: Column
  /** Shows that the newest rows come first. */
  reversedBy?: Column
  /** Dates at no regular pace, which put jumbled rows in order. */
  sortedBy?: Column | JoinedTime
  /** Columns that could each be the time. The rows' order stands in for it. */
  undecided?: Column[]
  /** A jumbled date with as good a claim as the clock that the rows follow. */
  runnerUp?: Column
}

/** What the user has said about the time. */
export interface TimeSettings {
  orderBy?: string
  keepRowOrder?: boolean
  cluster?: string
  strata?: string
  series?: 'one' | 'each-group'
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
    private readonly setting: TimeSettings,
    readonly whole?: TimeOrder,
  ) {}

  use(): Time {
    if (this.used) return this.used
    const time = this.settled()
    if (time.undecided) refuseUndecided(time.undecided)
    return (this.used = time)
  }

  /** `likely`, with rows that are out of order put in order of their dates. */
  settled(series = this.series()): Time {
    const weighed = weighClocks(this.clocks(), series)
    const time = this.likely(series, weighed)
    if (time.column) return time
    const { candidates, isSure, runnerUp } = weighed
    if (candidates.length && !isSure) return { ...time, undecided: candidates }
    const clock = candidates.at(0) ?? this.strayedFrom(series)
    if (!clock) return { ...time, runnerUp }
    const joined = joinTime(this.guess(couldHoldPartOfTime))
    const sortedBy = joined?.parts.includes(clock.name) ? joined : clock
    return { ...time, ...sequenceOf(sortedBy, series, directionOf(sortedBy, series) < 0), sortedBy }
  }

  /** The only dates, where a few rows are out of their order, as when two exports were pasted the wrong way round. */
  private strayedFrom(series?: Column): Column | undefined {
    const [clock, another] = this.clocks().filter((clock) => clock.type === 'date' && directionOf(clock, series) !== 0)
    return clock && !another && isCalendar(clock) && movesBothWays(clock, series) ? clock : undefined
  }

  mixedIn(time: Time): MixedSeries | undefined {
    return mixedSeries(this.columns.where(couldNameSeries), this.clocks(), {
      ...time,
      column: time.column ?? time.sortedBy,
    })
  }

  /** Without making the analysis depend on it. */
  likely(series = this.series(), { outweighed } = weighClocks(this.clocks(), series)): Time {
    const { rows } = this.columns
    const clocks = this.clocks()
    const isTime = (clock: Column): boolean =>
      this.whole?.used
        ? clock.name === this.whole.used.column?.name
        : isRegular(clock, series) && !wrapsRound(clock, series) && !outweighed.includes(clock)
    const datesFirst = clocks.toSorted((a, b) => Number(b.type === 'date') - Number(a.type === 'date'))
    const single = this.setting.orderBy === undefined ? datesFirst.find(isTime) : clocks[0]
    const column = this.joined(single, series) ?? single
    if (column?.type === 'category') {
      throw new InputError(`${quoted(column.name)} holds text, which has no order in time. Choose dates or numbers.`)
    }
    const reversedBy = newestFirstBy(column ? [column] : clocks.filter(isCalendar), series)
    // The latest year may come first, with its months in their usual order.
    const risesWithin = (part: Column): boolean => directionOf(part, reversedBy) > 0
    const timeline =
      reversedBy && !(column && 'parts' in column) && this.partsOfTime().some(risesWithin)
        ? timelineOf(rows, reversedBy, series)
        : timelineOf(rows, column, series, reversedBy !== undefined)
    return { ...timeline, column, series, reversedBy }
  }

  lag(values: Float64Array, steps: number): Float64Array {
    const time = this.use()
    if (this.unclear) refuseUnclear(this.unclear)
    const mixed = !this.isChecked && this.setting.series !== 'one' && this.mixedIn(time)
    if (mixed) refuseMixed(mixed)
    this.isChecked = true
    return lagAlong(time, values, steps)
  }

  /** Whether a column's groups are separate series. Where that is unclear, no lag can be taken. */
  isSplitBy(key: Column): boolean {
    return this.namesSeries(key, this.series())
  }

  clocks(): Column[] {
    const { orderBy } = this.setting
    this.knownClocks ??= (orderBy === undefined ? this.guess(looksLikeTime) : [this.columns.plain(orderBy)]).map(
      asClock,
    )
    return this.knownClocks
  }

  partsOfTime(): Column[] {
    return this.guess(isOrderedPartOfTime)
  }

  private guess(test: (column: Column) => boolean): Column[] {
    const { keepRowOrder, orderBy } = this.setting
    return keepRowOrder && orderBy === undefined ? [] : this.columns.where(test)
  }

  /** Only where one column does not tell the rows apart: the month of a yearly interview is no part of its time. */
  private joined(single: Column | undefined, series?: Column): JoinedTime | undefined {
    const time = joinTime(this.guess(couldHoldPartOfTime))
    if (!time) return undefined
    const isNeeded = single
      ? time.parts.includes(single.name) && (single.type === 'category' || tiedShare(single, series) > STRAY_TIES)
      : !this.whole?.used
    return isNeeded && isRegular(time, series) ? time : undefined
  }

  private series(): Column | undefined {
    const [cluster, strata] = [this.setting.cluster, this.setting.strata].map((name) =>
      name === undefined ? undefined : this.columns.plain(name),
    )
    if (cluster && this.roleOf(cluster) !== 'label') return cluster
    return strata && this.namesSeries(strata) ? strata : undefined
  }

  private roleOf(key: Column, series?: Column): ReturnType<typeof roleOf> {
    const others = isPartOfTime(key) ? this.columns.where(couldNameSeries) : []
    return roleOf(key, { clocks: this.clocks(), others }, series)
  }

  private namesSeries(key: Column, series?: Column): boolean {
    if (this.setting.series) return this.setting.series === 'each-group'
    const role = this.roleOf(key, series)
    if (role === 'unclear') this.unclear = key
    return role === 'series'
  }
}
