import { InputError } from '@shared/contracts/input-error'
import { counted, quoted, quotedList } from '@shared/contracts/wording'
import { defaultPositive } from '../table/levels'
import type { Column } from '../table/table'

/** `user` is what needs them, such as "A difference". */
export function requireTwoLevels(column: Column, user: string): Column {
  const { name, levels } = column
  if (levels.length === 2) return column
  throw new InputError(
    `${user} needs exactly two groups, but ${quoted(name)} has ${counted(levels.length, 'level')}` +
      `${levels.length ? `: ${quotedList(levels)}` : ''}. Choose another column, or filter the rows.`,
  )
}

/** The level named, which must exist, or the default one. */
export function chosenLevel({ name, levels }: Pick<Column, 'name' | 'levels'>, wanted?: string): string {
  if (levels.length === 0) throw new InputError(`${quoted(name)} has no values. Choose another column.`)
  if (wanted === undefined) return defaultPositive(levels)
  const level = levels.includes(wanted) ? wanted : levels.find((level) => level.toLowerCase() === wanted.toLowerCase())
  if (level !== undefined) return level
  throw new InputError(`${quoted(name)} has no level ${quoted(wanted)}. Its levels are ${quotedList(levels)}.`)
}
