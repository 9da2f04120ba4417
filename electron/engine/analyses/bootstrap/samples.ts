import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { grouped, quoted } from '@shared/contracts/wording'
import { gatherInts, rowsByCode } from '../../math/arrays'
import type { Plan } from '../../statistics/statistic'
import { planOf, takesLags } from '../../statistics/statistics'
import { asCategory } from '../../table/levels'
import { completeRows, takeRows } from '../../table/select'
import type { Column, Table } from '../../table/table'
import { orderWarnings } from './order-warnings'
import { prepareSample, type Sample } from './sample'
import { TableScope } from './scope'

const MOST_GROUPS = 200

/** One sample, or one for each group that the statistic can be worked out for. */
export function samplesOf(table: Table, analysis: BootstrapAnalysis): { samples: Sample[]; warnings: Warning[] } {
  const whole = new TableScope(table, analysis)
  if (analysis.by === undefined) return { samples: [prepareSample(whole, analysis)], warnings: [] }
  const by = whole.plain(analysis.by)
  const { rows, warnings } = completeRows(table.rows, [by], 2)
  const { values, levels } = asCategory(takeRows(by, rows))
  if (levels.length > MOST_GROUPS) {
    throw new InputError(
      `${quoted(by.name)} has ${grouped(levels.length)} values, and an analysis can be split into at most ` +
        `${MOST_GROUPS} groups. Choose a column with fewer.`,
    )
  }
  // Within one series, a Monday's change is from the Friday before, so lags are formed before the split.
  const looksBack = analysis.changes !== undefined || takesLags(analysis.statistic)
  const shared = looksBack && !whole.order.isSplitBy(by) ? planOf(analysis.statistic, whole) : undefined
  if (shared) warnings.push(...whole.changeWarnings(), ...orderWarnings(whole.order, analysis.scheme))
  const faults: InputError[] = []
  const samples = rowsByCode(values, levels.length).flatMap((members, code) => {
    try {
      const inTable = members.map((at) => rows[at])
      const scope = new TableScope(table, analysis, inTable, shared && whole.order)
      return prepareSample(scope, analysis, levels[code], shared && onGroup(shared, scope, inTable))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      faults.push(error)
      warnings.push({ code: 'group-left-out', message: `Left out the group ${quoted(levels[code])}. ${error.message}` })
      return []
    }
  })
  if (samples.length === 0) throw faults[0]
  return { samples, warnings }
}

function onGroup(plan: Plan, scope: TableScope, members: Int32Array): Plan {
  const cut = (column: Column): Column => scope.onMembers(column)
  const { formulas } = plan
  return {
    ...plan,
    formulas: formulas && { ...formulas, evaluate: (part) => cut(formulas.evaluate(part)) },
    variables: plan.variables.map(cut),
    summarised: plan.summarised?.map(cut),
    groups: plan.groups && cut(plan.groups),
    prepare: (rows) => plan.prepare(gatherInts(members, rows)),
  }
}
