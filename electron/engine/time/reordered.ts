import type { Warning } from '@shared/contracts/warning'
import { quotedList } from '@shared/contracts/wording'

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
  const message = `The order of the rows was taken as the order in time, but they are not in order of ${quotedList([name])}. Order them by it if it is their time.`
  return { code: 'unordered', message, fixes: [orderBy(name, scheme)] }
}
