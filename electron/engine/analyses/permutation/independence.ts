import type { PermutationAnalysis } from '@shared/contracts/permutation/analysis'
import type { Warning } from '@shared/contracts/warning'
import { quoted, quotedList } from '@shared/contracts/wording'
import { gather } from '../../math/arrays'
import { completeRows } from '../../table/select'
import { namesClusters } from '../../table/subjects'
import type { Table } from '../../table/table'
import { alongTime } from '../bootstrap/along-time'
import { TableScope } from '../bootstrap/scope'
import type { TestPlan } from './test-plan'

/** A model's test has a scheme, which can allow for subjects and time. The others shuffle single rows. */
export function independenceWarnings(table: Table, analysis: PermutationAnalysis, { columns }: TestPlan): Warning[] {
  if (!columns) return []
  const names = columns.map(({ name }) => name)
  return [...subjectWarnings(table), ...seriesWarnings(table, analysis, names)]
}

function subjectWarnings({ columns }: Table): Warning[] {
  const subject = columns.find(namesClusters)
  if (!subject) return []
  const message =
    `${quoted(subject.name)} looks like a subject’s identifier, but this test takes a subject’s rows to be ` +
    'independent, so the p-value may be far off. Use one row for each subject, or a bootstrap that keeps them together.'
  return [{ code: 'repeated-subjects', message }]
}

/** Shuffling is still right if either column is independent from row to row. */
function seriesWarnings(table: Table, { statistic, types }: PermutationAnalysis, names: string[]): Warning[] {
  const scope = new TableScope(table, { scheme: { type: 'rows', replicates: 0, keepRowOrder: false }, types })
  const columns = names.map(scope.plain)
  const along = alongTime(scope, completeRows(table.rows, columns, 0).rows)
  if (!along) return []
  const [x, y] = columns.map(({ values }) => gather(values, along.rows))
  const series = statistic.type === 'paired-difference' ? [y.map((value, i) => value - x[i])] : [x, y]
  // With no time column, anything less than wandering is more likely a sign of groups or places.
  const least = along.isSeries ? along.noise : 0.9
  if (!series.every((values) => Math.abs(along.lagOneOf(values)) > least)) return []
  const message =
    `${along.preface}${quotedList(names)} are autocorrelated, but this test takes the rows to be independent, so the ` +
    'p-value may be far too small. Test their changes, or use a bootstrap of blocks.'
  return [{ code: 'autocorrelated', message }]
}
