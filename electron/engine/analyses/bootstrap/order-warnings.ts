import type { BootstrapScheme } from '@shared/contracts/bootstrap/schemes'
import type { Warning } from '@shared/contracts/warning'
import { counted, quoted } from '@shared/contracts/wording'
import type { Column } from '../../table/table'
import type { Time, TimeOrder } from './time-order'

/** Doubts about the order in time, where blocks or lags depend on it. */
export function orderWarnings(order: TimeOrder, scheme: BootstrapScheme): Warning[] {
  if (!order.used || order.whole?.used) return []
  const { column, gaps, ties, reversedBy } = order.used
  if (column) {
    const gappy = `${quoted(column.name)} has ${counted(gaps, 'gap')}. No lag or block treats the rows on either side as neighbours.`
    return [...(gaps ? [{ code: 'gaps', message: gappy }] : []), ...tiedTimes(column.name, ties)]
  }
  const doubts = rowOrderWarnings(order.clocks(), order.used, scheme)
  if (!reversedBy) return doubts
  const message = `${quoted(reversedBy.name)} runs backwards, so the rows were taken from the last to the first.`
  return [{ code: 'newest-first', message }, ...doubts]
}

/** The rows' own order stands for time, which a column of dates or years may contradict. */
function rowOrderWarnings(columns: Column[], { order, steps }: Time, scheme: BootstrapScheme): Warning[] {
  const clocks = columns
    .filter(({ type, values }) => type === 'date' || values.every(Number.isInteger))
    .map(({ name, values }) => {
      const waits = Float64Array.from(order, (row, i) =>
        steps[row] - steps[order[i - 1]] === 1 ? values[row] - values[order[i - 1]] : NaN,
      )
      return { name, ordered: !waits.some((wait) => wait < 0), ties: waits.filter((wait) => wait === 0).length }
    })
  if (clocks.length === 0) return []
  const [finest] = clocks.filter(({ ordered }) => ordered).sort((a, b) => a.ties - b.ties)
  if (finest) return tiedTimes(finest.name, finest.ties)
  const [{ name }] = clocks
  const message = `The order of the rows was taken as the order in time, but they are not in order of ${quoted(name)}. Order them by it if it is their time.`
  const fixes = [{ label: `Order by ${name}`, change: { scheme: { ...scheme, orderBy: name } } }]
  return [{ code: 'unordered', message, fixes }]
}

function tiedTimes(name: string, ties: number): Warning[] {
  const message =
    `In ${counted(ties, 'row')}, ${quoted(name)} repeats an earlier value; the order of the file decided between them. ` +
    'If the table holds several series, split the analysis by the column that names them.'
  return ties ? [{ code: 'tied-times', message }] : []
}
