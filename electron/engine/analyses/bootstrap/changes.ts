import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { quoted, quotedList } from '@shared/contracts/wording'
import type { Column } from '../../table/table'
import { isPartOfTime } from '../../table/times'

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

/** A condition such as `month < 7`, or a predictor that is 0 or 1, means the code and not its change. */
export function holdsCodes(column: Column): boolean {
  const { name, type, values } = column
  if (type !== 'number' || values.some((value) => Math.abs(value % 1) > 0)) return false
  if (isPartOfTime(column) && !/(^t|time)$/i.test(name)) return true
  return new Set(values).size <= Math.min(MOST_CODES, values.length / 2)
}

export function changeWarnings(changed: ReadonlySet<string>, kept: ReadonlySet<string>): Warning[] {
  const codes = `${quotedList([...kept])} ${kept.size > 1 ? 'seem' : 'seems'} to hold codes`
  if (changed.size === 0) {
    throw new InputError(
      kept.size
        ? `${codes}, so there are no changes to take. Turn changes off, and write any that you mean with lag.`
        : 'This statistic reads no numbers whose changes could be taken. Turn changes off.',
    )
  }
  return kept.size ? [{ code: 'codes-kept', message: `${codes}, so the values were used and not their changes.` }] : []
}
