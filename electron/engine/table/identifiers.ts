import type { Column } from './table'

const ID_WORD =
  /(^|[^a-z])(id|uuid|identifier)$|^id[^a-z]|^(subject|patient|participant|row)[\W_]*(id|no|nr|number|#)?$|^(u?subjid|ptid|patid|mrn)$/i
const NOTES = /\b(note|comment|remark)s?\b/i
const CAMEL_CASE_ID = /[a-z](Id|ID)$/

export function isNamedLikeId(name: string): boolean {
  return ID_WORD.test(name) || CAMEL_CASE_ID.test(name)
}

/** Remarks on a few rows. As a predictor, they would have all the other rows dropped. */
function isStrayText({ name, values, levels }: Column): boolean {
  let filled = 0
  for (let row = 0; row < values.length; row++) if (values[row] >= 0) filled++
  return filled < values.length / 2 && (levels.length > filled / 2 || NOTES.test(name))
}

/** A row counter, a column named like an ID, text with more levels than half the rows, or stray notes. */
export function isIdentifier(column: Column): boolean {
  const { name, type, values, levels } = column
  if (isNamedLikeId(name)) return true
  if (type === 'category') return levels.length > values.length / 2 || isStrayText(column)
  const [first] = values
  return type === 'number' && (first === 0 || first === 1) && values.every((value, row) => value === first + row)
}
