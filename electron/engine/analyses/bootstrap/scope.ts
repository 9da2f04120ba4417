import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import type { Scope } from '../../expressions/evaluate-rows'
import { parseFormula } from '../../expressions/parse'
import { gather, sharedFloats } from '../../math/arrays'
import { choosePredictors } from '../../preprocessing/choose-predictors'
import type { SampleScope } from '../../statistics/statistic'
import { asCategory } from '../../table/levels'
import { columnFinder, type FindColumn } from '../../table/select'
import type { Column, Table } from '../../table/table'
import { changesOf, changeWarnings, holdsCodes, measuredIn } from './changes'
import { TimeOrder } from '../../time/time-order'

const MOST_CODES = 12

type Setting = Pick<BootstrapAnalysis, 'scheme' | 'by' | 'changes' | 'series' | 'types'>

/** The columns of the whole table, or of the rows of one group. */
export class TableScope implements SampleScope {
  readonly rows: number
  readonly order: TimeOrder
  private readonly findInTable: FindColumn
  private readonly columns = new Map<string, Column>()
  private readonly changed = new Set<string>()
  private readonly keptAsCodes = new Set<string>()

  constructor(
    readonly table: Table,
    private readonly setting: Setting,
    /** Indices into the table. */
    readonly members?: Int32Array,
    /** That of the whole table, where the group only labels some of its rows. */
    wholeOrder?: TimeOrder,
  ) {
    this.rows = members?.length ?? table.rows
    this.findInTable = columnFinder(table, setting.types)
    this.order = new TimeOrder(this, { ...setting.scheme, series: setting.series }, wholeOrder)
  }

  /** Never replaced by its changes. */
  readonly plain: FindColumn = (name) => this.onMembers(this.findInTable(name))

  readonly find: FindColumn = (name) => {
    const column = this.columns.get(name) ?? this.withChanges(this.plain(name))
    this.columns.set(name, column)
    return column
  }

  /** Those of the table's columns that pass the test, on these rows. */
  where(test: (column: Column) => boolean): Column[] {
    const all = this.table.columns.map(({ name }) => this.findInTable(name))
    return all.filter(test).map((column) => this.onMembers(column))
  }

  classes(name: string): Column {
    this.columns.set(name, this.onMembers(asCategory(this.findInTable(name))))
    return this.find(name)
  }

  forFormula(formula: string): Scope {
    const measured = measuredIn(parseFormula(formula))
    const find: FindColumn = (name) => (measured.includes(name) ? this.find(name) : this.findOrCodes(name, MOST_CODES))
    const lag: Scope['lag'] = (values, steps, series) => {
      if (!series?.length) return this.lag(values, steps)
      throw new InputError(
        'In a statistic, write lag(x, steps). To keep series apart, split the analysis by their column, or make it ' +
          'the cluster or the strata.',
      )
    }
    return { rows: this.rows, find, lag }
  }

  predictors(response: string, predictors?: string[]): { columns: Column[]; warnings: Warning[] } {
    const { scheme, by } = this.setting
    const reserved = [by, scheme.orderBy, ...(scheme.type === 'rows' ? [scheme.strata, scheme.cluster] : [])]
    const chosen = choosePredictors(this.table, this.findInTable, { response, predictors, reserved })
    return { ...chosen, columns: chosen.columns.map(({ name }) => this.findOrCodes(name, 2)) }
  }

  lag(values: Float64Array, steps: number): Float64Array {
    return this.order.lag(values, steps)
  }

  /** Once the statistic has asked for its columns. */
  changeWarnings(): Warning[] {
    return this.setting.changes ? changeWarnings(this.changed, this.keptAsCodes) : []
  }

  onMembers(column: Column): Column {
    return this.members ? { ...column, values: gather(column.values, this.members, sharedFloats(this.rows)) } : column
  }

  private findOrCodes(name: string, mostCodes: number): Column {
    if (!this.setting.changes || !holdsCodes(this.findInTable(name), mostCodes)) return this.find(name)
    this.keptAsCodes.add(name)
    return this.plain(name)
  }

  private withChanges(column: Column): Column {
    const { changes } = this.setting
    if (!changes || column.type !== 'number' || column.name === this.order.use().column?.name) return column
    this.changed.add(column.name)
    return changesOf(column, changes, this.lag(column.values, 1))
  }
}
