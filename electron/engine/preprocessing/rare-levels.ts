import { quoted } from '@shared/contracts/wording'
import { rowsByCode } from '../math/arrays'
import { columnOf } from '../math/matrix'
import type { Frame } from './frame'

/** The levels of a predictor that none of these rows has, in words. */
export function unseenLevels(frame: Frame, predictor: number, parts: readonly { rows: Int32Array }[]): string[] {
  const levels = frame.levels.get(predictor)
  if (!levels) return []
  const unseen = new Set(levels.keys())
  for (const { rows } of parts) {
    for (let i = 0; i < rows.length && unseen.size > 0; i++)
      unseen.delete(frame.values[predictor * frame.rows + rows[i]])
  }
  return [...unseen].map((code) => `${quoted(levels[code])} of ${quoted(frame.names[predictor])}`)
}

/** The rows that are the only one with their level of some predictor, where those have no gaps. */
export function loneRows(frame: Frame, predictors: readonly number[]): Set<number> {
  const byLevel = predictors.flatMap((p) => rowsByCode(columnOf(frame, p), frame.levels.get(p)?.length ?? 0))
  return new Set(byLevel.filter(({ length }) => length === 1).map(([row]) => row))
}
