import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import { quoted } from '@shared/contracts/wording'
import type { Column } from '../../table/table'
import { looksLikeTime } from '../../table/times'

type Changes = NonNullable<BootstrapAnalysis['changes']>

const CHANGES: Record<Changes, (rise: number, before: number) => number> = {
  differences: (rise) => rise,
  returns: (rise, before) => rise / before,
  'log-returns': (rise, before) => Math.log1p(rise / before),
}

const MOST_CODES = 12

/** `lagged` holds each row's value one step earlier, and is overwritten. */
export function changesOf(column: Column, changes: Changes, lagged: Float64Array): Column {
  const { name, values } = column
  if (changes !== 'differences' && values.some((value) => value <= 0)) {
    throw new InputError(`Returns need values above zero, and ${quoted(name)} has others. Use differences.`)
  }
  lagged.forEach((before, row) => (lagged[row] = CHANGES[changes](values[row] - before, before)))
  return { ...column, values: lagged }
}

/** In a formula, `month < 7` means the month and not its change. Other codes could mean either, so they are refused. */
export function keptFromChanges(column: Column): Column | undefined {
  const { name, type, values } = column
  if (type !== 'number' || values.some((value) => Math.abs(value % 1) > 0)) return undefined
  if (looksLikeTime(column) && !/^t(ime)?$/i.test(name)) return column
  if (new Set(values).size > Math.min(MOST_CODES, values.length / 2)) return undefined
  throw new InputError(
    `${quoted(name)} seems to hold codes, which would be replaced by their changes. To compare its values, make it a ` +
      'category. To use its changes, turn changes off and write them with lag.',
  )
}
