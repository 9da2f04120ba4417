import { InputError } from '@shared/contracts/input-error'
import type { SchemeOf } from '@shared/contracts/prediction/schemes'
import { counted } from '@shared/contracts/wording'
import { gather } from '../../math/arrays'
import { orderOf } from '../../math/order'
import { RowSet } from './row-set'
import type { Population, Split, Splitter } from './scheme'

type Spec = SchemeOf<'rolling-origin'>

/** Half the rows train at first, and the rest are tested in about ten steps. */
export function rollingSizes(spec: Spec, rows: number, steps = 10): { initial: number; horizon: number } {
  const initial = spec.initial ?? Math.max(2, Math.floor(rows / 2))
  return { initial, horizon: spec.horizon ?? Math.max(1, Math.floor((rows - initial - spec.gap) / steps)) }
}

export function rollingOrigin(spec: Spec, { rows, times }: Population): Splitter {
  const { gap, window = Infinity } = spec
  const { initial, horizon } = rollingSizes(spec, rows.length)
  const splitsPerRepeat = Math.floor((rows.length - initial - gap) / horizon)
  if (splitsPerRepeat < 1) {
    throw new InputError(
      `The first split needs ${counted(initial + gap + horizon, 'row')} (initial, gap and horizon), and there are ` +
        `only ${rows.length}. Lower the initial size or the horizon.`,
    )
  }
  const draw = (): ((index: number) => Split) => {
    const ordered = times ? orderOf(gather(times, rows)).map((i) => rows[i]) : rows
    const all = new RowSet(ordered)
    return (index) => {
      const origin = initial + index * horizon
      const test = ordered.subarray(origin + gap, origin + gap + horizon)
      // Rows from the same moment as a tested row are not its past.
      let end = origin
      while (times && end > 0 && times[ordered[end - 1]] === times[test[0]]) end--
      return { train: () => all.cover(end - window, end), trainSize: Math.min(end, window), test }
    }
  }
  return { repeats: 1, splitsPerRepeat, draw }
}
