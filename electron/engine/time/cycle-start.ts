import type { Column } from '../table/table'

const LEAST_STEPS = 3

/**
 * The value at which a cycle of `fine` begins within one value of `coarse`: 7 for the months of a fiscal year from
 * July, or 18 for the hours of a night shift. It is 0 where the calendar's own start serves, and undefined where the
 * rows are too jumbled to tell.
 */
export function cycleStart({ values: coarse }: Column, { values: fine }: Column, period: number): number | undefined {
  const rows = [...fine.keys()].filter((row) => coarse[row] === coarse[row - 1] && fine[row] !== fine[row - 1])
  const isShortStep = (from: number, to: number): boolean => (to - from + period) % period <= period / 3
  const forward = rows.filter((row) => isShortStep(fine[row - 1], fine[row])).length
  const back = rows.filter((row) => isShortStep(fine[row], fine[row - 1])).length
  if (rows.length < LEAST_STEPS || Math.max(forward, back) < 0.75 * rows.length) return undefined

  // The best start lies within the fewest steps. A panel's months fall back once for each series, whatever the start.
  const broken = new Int32Array(period + 2)
  for (const row of rows) {
    const [from, to] = forward >= back ? [fine[row - 1], fine[row]] : [fine[row], fine[row - 1]]
    for (let start = Math.floor(Math.min(from, to)) + 1; start <= Math.max(from, to); start++)
      broken[start] += Math.sign(to - from)
  }
  return broken.indexOf(Math.min(...broken))
}
