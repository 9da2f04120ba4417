import type { Column } from './table'

const ID_WORD =
  /(^|[^a-z])(id|uuid|identifier)$|^id[^a-z]|^(subject|patient|participant|row)[\W_]*(id|no|nr|number|#)?$/i
const CAMEL_CASE_ID = /[a-z](Id|ID)$/

export function isNamedLikeId(name: string): boolean {
  return ID_WORD.test(name) || CAMEL_CASE_ID.test(name)
}

/** A row counter, a column named like an ID, or text with more levels than half the rows. */
export function isIdentifier({ name, type, values, levels }: Column): boolean {
  if (isNamedLikeId(name)) return true
  if (type === 'category') return levels.length > values.length / 2
  const [first] = values
  return type === 'number' && (first === 0 || first === 1) && values.every((value, row) => value === first + row)
}
