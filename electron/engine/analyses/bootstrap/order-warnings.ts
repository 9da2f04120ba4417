import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted } from '@shared/contracts/wording'
import { looksLikeTime } from '../../table/times'
import type { TableScope, Time } from './scope'

/** Doubts about the order in time, where blocks or lags depend on it. */
export function orderWarnings(scope: TableScope, { scheme }: BootstrapAnalysis): Warning[] {
  if (!scope.time) return []
  const { column, gaps, ties } = scope.time
  if (!column) return rowOrderWarnings(scope, scope.time, scheme)
  const gappy = `${quoted(column.name)} has ${counted(gaps, 'gap')}. No lag or block treats the rows on either side as neighbours.`
  return [...(gaps ? [{ code: 'gaps', message: gappy }] : []), ...tiedTimes(column.name, ties)]
}

/** The rows' own order stands for time, which a column of dates or years may contradict. */
function rowOrderWarnings(scope: TableScope, { order, steps }: Time, scheme: BootstrapAnalysis['scheme']): Warning[] {
  const clocks = scope.table.columns
    .filter((column) => column.type === 'date' || (looksLikeTime(column) && column.values.every(Number.isInteger)))
    .map(({ name }) => {
      const { values } = scope.plain(name)
      const waits = Float64Array.from(order, (row, i) =>
        steps[row] - steps[order[i - 1]] === 1 ? values[row] - values[order[i - 1]] : NaN,
      )
      return { name, ordered: !waits.some((wait) => wait < 0), ties: waits.filter((wait) => wait === 0).length }
    })
  if (clocks.length === 0) return []
  const [finest] = clocks.filter(({ ordered }) => ordered).sort((a, b) => a.ties - b.ties)
  if (finest) return tiedTimes(finest.name, finest.ties)
  const [{ name }] = clocks
  const message = `The order of the rows was taken as the order in time, but they are not in order of ${quoted(name)}.`
  const fixes = [{ label: `Order by ${name}`, change: { scheme: { ...scheme, orderBy: name } } }]
  return [{ code: 'unordered', message, fixes }]
}

function tiedTimes(name: string, ties: number): Warning[] {
  const message =
    `In ${counted(ties, 'row')}, ${quoted(name)} repeats an earlier value; they were taken in the order of the file. ` +
    'If the table holds several series, split the analysis by the column that names them.'
  return ties ? [{ code: 'tied-times', message }] : []
}
