import type { Warning } from '@shared/contracts/warning'
import { quoted, quotedList } from '@shared/contracts/wording'
import type { Column } from '../table/table'
import type { JoinedTime } from './split-time'

type Fix = NonNullable<Warning['fixes']>[number]

export function keepRowOrder(scheme: object): Fix {
  return { label: 'The rows are in time order', change: { scheme: { ...scheme, keepRowOrder: true } } }
}

export function orderBy(name: string, scheme: object): Fix {
  return { label: `Order by ${name}`, change: { scheme: { ...scheme, orderBy: name } } }
}

export function reordered(names: readonly string[], scheme: object): Warning {
  const message = `The rows were put in order of ${quotedList(names)}, which was taken to be their time.`
  return { code: 'reordered', message, fixes: [keepRowOrder(scheme)] }
}

/** A clock that the rows do not follow, and that is too weak a sign to reorder them by. */
export function unordered(name: string, scheme: object): Warning {
  const message = `The order of the rows was taken as the order in time, but they are not in order of ${quoted(name)}. Order them by it if it is their time.`
  return { code: 'unordered', message, fixes: [orderBy(name, scheme)] }
}

export function undecided(candidates: readonly Column[]): string {
  const names = quotedList(candidates.map(({ name }) => name))
  return candidates.length > 1
    ? `The order in time is unclear: ${names} could each be the time, and they disagree.`
    : `The order in time is unclear: ${names} could be the time, but the rows are not in its order.`
}

export function fiscalStart(time?: Column | JoinedTime): Warning[] {
  if (!time || !('parts' in time) || !time.startsInDoubt) return []
  const [year, month] = time.parts.map(quoted)
  const message = `Each ${year} was taken to start with its lowest ${month}, as the rows do. If it starts later, sort the file by the real date.`
  return [{ code: 'fiscal-start', message }]
}
