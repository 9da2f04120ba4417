import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { InputError } from '@shared/contracts/input-error'
import type { Warning } from '@shared/contracts/warning'
import { quoted, quotedList } from '@shared/contracts/wording'
import { COMPARISONS } from '../../expressions/parse'
import type { Expression } from '../../expressions/syntax'
import type { Column } from '../../table/table'
import { isCalendar } from '../../time/times'

type Changes = NonNullable<BootstrapAnalysis['changes']>

const CHANGES: Record<Changes, (rise: number, before: number) => number> = {
  differences: (rise) => rise,
  returns: (rise, before) => rise / before,
  'log-returns': (rise, before) => Math.log1p(rise / before),
}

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
export function holdsCodes(column: Column, mostCodes: number): boolean {
  const { name, type, values } = column
  if (type !== 'number' || values.some((value) => Math.abs(value % 1) > 0)) return false
  if (isCalendar(column) || /^hour$/i.test(name)) return true
  return new Set(values).size <= Math.min(mostCodes, values.length / 2)
}

/** The columns that a formula uses other than in a condition. */
export function measuredIn(part: Expression): string[] {
  if (part.kind !== 'call') return part.kind === 'column' ? [part.name] : []
  return COMPARISONS.includes(part.name) ? [] : part.args.slice(Number(part.name === 'if')).flatMap(measuredIn)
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
