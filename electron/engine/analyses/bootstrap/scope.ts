import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { quoted } from '@shared/contracts/wording'
import type { Scope } from '../../expressions/evaluate-rows'
import { gather, sharedFloats } from '../../math/arrays'
import { choosePredictors } from '../../preprocessing/choose-predictors'
import { lagAlong, timelineOf, type Timeline } from '../../schemes/bootstrap/timeline'
import type { SampleScope } from '../../statistics/statistic'
import { asCategory } from '../../table/levels'
import { columnFinder, type FindColumn } from '../../table/select'
import type { Column, Table } from '../../table/table'
import { changesOf, keptFromChanges } from './changes'
import { couldShapePanel, findPanel, refusePanel, type Panel } from './panel'
import { findTimeColumn } from './time-column'

export interface Time extends Timeline {
  /** Absent when the order of the rows is the order in time. */
  column?: Column
  /** Tells the rows of several series apart. */
  series?: Column
}

export type Setting = Pick<BootstrapAnalysis, 'scheme' | 'by' | 'changes' | 'types'>

/** The columns of the whole table, or of the rows of one group. */
export class TableScope implements SampleScope {
  readonly rows: number
  /** Set once anything depends on the order in time. */
  time?: Time
  private readonly findInTable: FindColumn
  private readonly columns = new Map<string, Column>()

  constructor(
    readonly table: Table,
    private readonly setting: Setting,
    /** Indices into the table. */
    readonly members?: Int32Array,
  ) {
    this.rows = members?.length ?? table.rows
    this.findInTable = columnFinder(table, setting.types)
  }

  /** Never replaced by its changes. */
  readonly plain: FindColumn = (name) => this.onMembers(this.findInTable(name))

  readonly find: FindColumn = (name) => {
    const column = this.columns.get(name) ?? this.withChanges(this.plain(name))
    this.columns.set(name, column)
    return column
  }

  classes(name: string): Column {
    this.columns.set(name, this.onMembers(asCategory(this.findInTable(name))))
    return this.find(name)
  }

  forFormula(): Scope {
    const find = (name: string): Column =>
      (this.setting.changes && keptFromChanges(this.plain(name))) || this.find(name)
    return { rows: this.rows, find, lag: (values, steps) => this.lag(values, steps) }
  }

  predictors(response: string, predictors?: string[]): { columns: Column[]; warnings: Warning[] } {
    const { scheme, by } = this.setting
    const reserved = [by, scheme.orderBy, ...(scheme.type === 'rows' ? [scheme.strata, scheme.cluster] : [])]
    const chosen = choosePredictors(this.table, this.findInTable, { response, predictors, reserved })
    return { ...chosen, columns: chosen.columns.map(({ name }) => this.find(name)) }
  }

  lag(values: Float64Array, steps: number): Float64Array {
    const time = this.timeline()
    const panel = time.series || (time.column && !time.ties) ? undefined : this.panel()
    return panel ? refusePanel(panel) : lagAlong(time, values, steps)
  }

  timeline(): Time {
    return (this.time ??= this.likelyTime())
  }

  /** The order in time, without making the analysis depend on it. */
  likelyTime(): Time {
    const { scheme } = this.setting
    const series = this.seriesColumn()
    const column =
      scheme.orderBy === undefined ? findTimeColumn(this.table, this.plain, series) : this.plain(scheme.orderBy)
    if (column?.type === 'category') {
      throw new InputError(`${quoted(column.name)} holds text, which has no order in time. Choose dates or numbers.`)
    }
    return { ...timelineOf(this.rows, column, series), column, series }
  }

  private seriesColumn(): Column | undefined {
    const { scheme } = this.setting
    if (scheme.type !== 'rows') return undefined
    if (scheme.cluster !== undefined) return this.plain(scheme.cluster)
    const series = scheme.strata === undefined ? undefined : this.panel()?.series
    return series?.name === scheme.strata ? series : undefined
  }

  private panel(): Panel | undefined {
    const { orderBy } = this.setting.scheme
    const columns = this.table.columns.filter(couldShapePanel).map(({ name }) => this.plain(name))
    return findPanel(columns, this.rows, orderBy === undefined ? undefined : this.plain(orderBy))
  }

  private onMembers(column: Column): Column {
    return this.members ? { ...column, values: gather(column.values, this.members, sharedFloats(this.rows)) } : column
  }

  private withChanges(column: Column): Column {
    const { changes } = this.setting
    if (!changes || column.type !== 'number' || column.name === this.timeline().column?.name) return column
    return changesOf(column, changes, this.lag(column.values, 1))
  }
}
