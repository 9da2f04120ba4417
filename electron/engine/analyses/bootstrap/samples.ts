import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { grouped, quoted } from '@shared/contracts/wording'
import { rowsByCode } from '../../math/arrays'
import { asCategory } from '../../table/levels'
import { columnFinder, completeRows, takeRows } from '../../table/select'
import type { Table } from '../../table/table'
import { prepareSample, type Sample } from './sample'
import { TableScope } from './scope'

const MOST_GROUPS = 200

/** One sample, or one for each group that the statistic can be worked out for. */
export function samplesOf(table: Table, analysis: BootstrapAnalysis): { samples: Sample[]; warnings: Warning[] } {
  if (analysis.by === undefined)
    return { samples: [prepareSample(new TableScope(table, analysis), analysis)], warnings: [] }
  const by = columnFinder(table, analysis.types)(analysis.by)
  const { rows, warnings } = completeRows(table.rows, [by], 2)
  const { values, levels } = asCategory(takeRows(by, rows))
  if (levels.length > MOST_GROUPS) {
    throw new InputError(
      `${quoted(by.name)} has ${grouped(levels.length)} values, and an analysis can be split into at most ` +
        `${MOST_GROUPS} groups. Choose a column with fewer.`,
    )
  }
  const faults: InputError[] = []
  const samples = rowsByCode(values, levels.length).flatMap((members, code) => {
    try {
      return prepareSample(
        new TableScope(
          table,
          analysis,
          members.map((at) => rows[at]),
        ),
        analysis,
        levels[code],
      )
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
