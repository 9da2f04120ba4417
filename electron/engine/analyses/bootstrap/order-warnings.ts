import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted } from '@shared/contracts/wording'
import type { TableScope } from './scope'

/** Doubts about the order in time, where blocks or lags depend on it. */
export function orderWarnings(scope: TableScope, { scheme }: BootstrapAnalysis): Warning[] {
  if (!scope.time) return []
  const { column, gaps, ties } = scope.time
  if (!column) {
    const dates = scope.table.columns.filter(({ type }) => type === 'date').map(({ name }) => scope.plain(name))
    if (dates.length === 0 || dates.some(({ values }) => !values.some((time, row) => time < values[row - 1]))) return []
    const [{ name }] = dates
    const message = `The order of the rows was taken as the order in time, but they are not in order of ${quoted(name)}.`
    return [
      {
        code: 'unordered',
        message,
        fixes: [{ label: `Order by ${name}`, change: { scheme: { ...scheme, orderBy: name } } }],
      },
    ]
  }
  const name = quoted(column.name)
  const gappy = `${name} has ${counted(gaps, 'gap')}. No lag or block treats the rows on either side as neighbours.`
  const tied =
    `In ${counted(ties, 'row')}, ${name} repeats an earlier value; they were taken in the order of the file. ` +
    'If the table holds several series, split the analysis by the column that names them.'
  return [...(gaps ? [{ code: 'gaps', message: gappy }] : []), ...(ties ? [{ code: 'tied-times', message: tied }] : [])]
}
