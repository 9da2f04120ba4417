import type { Warning } from '@shared/contracts/warning'
import { quotedList } from '@shared/contracts/wording'
import type { FinishedColumn } from '../columns/finish-column'
import type { Layout } from './layout'

/** Leaves out nameless columns that are empty, or that hold a few notes beyond an empty one. */
export function withoutMargins(
  all: FinishedColumn[],
  { given, headerRow }: Layout,
  rows: number,
): { kept: number[]; notes: Warning[] } {
  const isEmpty = ({ reader, column }: FinishedColumn): boolean =>
    reader.evidence.present === 0 && !reader.missing && column.type === 'number'
  const lastNamed = given.findLastIndex(Boolean)
  const gap = headerRow ? all.findIndex((column, index) => index > lastNamed && isEmpty(column)) : -1
  const [kept, aside]: number[][] = [[], []]
  for (const [index, column] of all.entries()) {
    if (!given[index] && isEmpty(column)) continue
    ;(gap >= 0 && index > gap && column.reader.evidence.present * 2 < rows ? aside : kept).push(index)
  }
  const message = `Skipped ${quotedList(aside.map((index) => all[index].column.name))} beside the table, as notes. Give a column a name to have it read.`
  return { kept, notes: aside.length ? [{ code: 'skipped-columns', message }] : [] }
}
