import { sharedFloats } from '../math/arrays'
import { sortLevels } from '../table/levels'
import type { SheetColumn } from './sheet'

/** A category as the engine expects it: only levels that occur, in order, with the chosen baseline first. */
export function tidyLevels(column: SheetColumn, out?: Float64Array): SheetColumn {
  if (column.type !== 'category') return column
  const { values, baseline } = column
  const occurs = new Uint8Array(column.levels.length)
  for (let row = 0; row < values.length; row++) if (values[row] >= 0) occurs[values[row]] = 1
  const sorted = sortLevels(column.levels.filter((_, code) => occurs[code]))
  const levels = [...sorted.filter((level) => level === baseline), ...sorted.filter((level) => level !== baseline)]
  if (column.levels.every((level, code) => level === levels[code])) return column

  const codes = new Map(levels.map((level, code) => [level, code]))
  const recoded = Float64Array.from(column.levels, (level) => codes.get(level) ?? NaN)
  const tidy = out ?? sharedFloats(values.length)
  for (let row = 0; row < values.length; row++) tidy[row] = values[row] >= 0 ? recoded[values[row]] : NaN
  return { ...column, values: tidy, levels }
}
