import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import { computeColumn } from '../expressions/compute-column'
import { mentionsLag } from '../expressions/syntax'
import { sameItems } from '../math/arrays'
import { asCategory } from '../table/levels'
import { guidesLag } from '../time/sheet-lag'
import { namesIn } from './formula-names'
import type { Sheet, SheetColumn } from './sheet'
import { tidyLevels } from './tidy-levels'

export interface WorkedColumn extends SheetColumn {
  /** On how its formula was worked out. */
  notes?: string[]
}

/** Says whose formula it is: a column's, or with no name the filter's. */
export class FormulaFault extends InputError {
  constructor(
    message: string,
    readonly column?: string,
  ) {
    super(message)
  }
}

/** Columns never change, so an edit only costs the work on those that it replaced. */
const known = new WeakMap<SheetColumn, { inputs: WorkedColumn[]; worked: WorkedColumn }>()

/** Gives the columns of a sheet their final values, working out each formula after those that it reads. */
export class Calculator {
  private byName?: Map<string, SheetColumn>
  private readonly open = new Set<SheetColumn>()
  private readonly done = new Map<SheetColumn, WorkedColumn>()

  constructor(private readonly sheet: Sheet) {}

  column(column: SheetColumn): WorkedColumn {
    const { formula, name } = column
    if (formula === undefined) return column.type === 'category' ? remembered(column, [], tidyLevels) : column
    const done = this.done.get(column)
    if (done) return done
    if (this.open.has(column)) {
      throw new FormulaFault(`The formula of ${quoted(name)} depends on its own result. Use other columns.`, name)
    }
    this.open.add(column)
    const worked = blaming(name, () => {
      const inputs = this.inputsOf(formula)
      return remembered(column, inputs, () => this.compute(column, formula, inputs))
    })
    this.done.set(column, worked)
    return worked
  }

  inputsOf(formula: string): WorkedColumn[] {
    const byName = (this.byName ??= new Map(this.sheet.columns.map((column) => [column.name, column])))
    const found = namesIn(formula).map((name) => byName.get(name))
    // With every column at hand, the fault for an unknown name lists the known ones.
    if (found.includes(undefined)) this.failOnName(formula)
    const guides = mentionsLag(formula)
      ? this.sheet.columns.filter((column) => column.formula === undefined && guidesLag(column))
      : []
    return [...new Set([...guides, ...found])].flatMap((column) => (column ? [this.column(column)] : []))
  }

  private failOnName(formula: string): void {
    const columns = this.sheet.columns.map((column) => ({ ...column, values: column.values.subarray(0, 0) }))
    computeColumn({ rows: 0, columns }, formula)
  }

  private compute(column: SheetColumn, formula: string, columns: WorkedColumn[]): WorkedColumn {
    const { column: result, notes } = computeColumn({ rows: this.sheet.rows, columns }, formula)
    const { type, values, levels } = column.retyped ? asCategory(result) : result
    return { ...tidyLevels({ ...column, type, values, levels }), notes }
  }
}

export function blaming<Value>(column: string | undefined, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    const isUnclaimed = error instanceof InputError && !(error instanceof FormulaFault)
    throw isUnclaimed ? new FormulaFault(error.message, column) : error
  }
}

function remembered(
  column: SheetColumn,
  inputs: WorkedColumn[],
  work: (column: SheetColumn) => WorkedColumn,
): WorkedColumn {
  const last = known.get(column)
  if (last && sameItems(last.inputs, inputs)) return last.worked
  const worked = work(column)
  known.set(column, { inputs, worked })
  return worked
}
