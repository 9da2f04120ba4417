import type { Warning } from '@shared/contracts/warning'
import { counted } from '@shared/contracts/wording'
import { gather, indices } from '../../math/arrays'
import { addScaled, columnOf } from '../../math/matrix'
import { Random } from '../../math/random'
import type { Problem } from '../../models/training-set'

const COLUMNS_COMPARED = 8
const LEAST_SHARE = 0.05
/** A sample is so large that it would hold this many pairs of copies, were there just enough to mention. */
const PAIRS_EXPECTED = 20

/** Rows that are copies of others although their values are too varied to agree by chance. */
export function copiedRows({ frame, response }: Problem): Warning[] {
  const { length } = response
  const columns = [
    response,
    ...Array.from({ length: Math.min(frame.columns, COLUMNS_COMPARED) }, (_, j) => columnOf(frame, j)),
  ]
  const size = Math.ceil(Math.sqrt((PAIRS_EXPECTED * length) / LEAST_SHARE))
  if (size < length / 2) {
    const sample = new Random(1).shuffle(indices(length), size).subarray(-size)
    if (countCopies(columns.map((column) => gather(column, sample))) === 0) return []
  }
  // The first rows are enough to tell whether a column is varied.
  const first = Math.min(length, 2000)
  if (columns.filter((column) => new Set(column.subarray(0, first)).size >= Math.max(20, first / 4)).length < 3)
    return []
  const copies = countCopies(columns)
  const message =
    `${counted(copies, 'row')} appear to be duplicates of other rows. A copy in training gives away the row that is ` +
    'held out, which flatters flexible models. Remove the copies, or keep them together as a group.'
  return copies >= LEAST_SHARE * length ? [{ code: 'duplicate-rows', message }] : []
}

function countCopies(columns: Float64Array[]): number {
  const keys = new Float64Array(columns[0].length)
  columns.forEach((column, j) => addScaled(keys, Math.sqrt(2 + j * Math.PI), column))
  keys.sort()
  let copies = 0
  for (let i = 1; i < keys.length; i++) copies += Number(keys[i] === keys[i - 1])
  return copies
}
