import type { Column } from '../table/table'

const BARS = 16

/** For a heading: the counts of the first levels, of each whole number if they are few, or in even bins. */
export function columnHistogram({ type, values, levels }: Column): number[] {
  let [min, max, whole] = [Infinity, -Infinity, true]
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    if (value < min) min = value
    if (value > max) max = value
    whole &&= Number.isInteger(value)
  }
  if (min > max) return []
  const oneEach = type === 'category' || min === max || (whole && max - min < BARS)
  const counts = new Int32Array(type === 'category' ? levels.length : oneEach ? max - min + 1 : BARS)
  const scale = oneEach ? 1 : BARS / (max - min)
  for (let row = 0; row < values.length; row++) {
    if (values[row] >= min) counts[Math.min(counts.length - 1, Math.floor((values[row] - min) * scale))]++
  }
  return Array.from(counts.subarray(0, BARS))
}
