import type { Column } from '../table/table'

const BARS = 16

/** For a heading: the counts of the first levels, or in even bins. */
export function columnHistogram({ type, values }: Column): number[] {
  let min = Infinity
  let max = -Infinity
  let whole = true
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (Number.isNaN(value)) continue
    if (value < min) min = value
    if (value > max) max = value
    whole &&= Number.isInteger(value)
  }
  if (min > max) return []
  // Bins of whole numbers each hold equally many of them, or an even spread would look ragged.
  const width = type === 'category' || min === max ? 1 : whole ? Math.ceil((max - min + 1) / BARS) : (max - min) / BARS
  const counts = new Int32Array(whole || min === max ? Math.floor((max - min) / width) + 1 : BARS)
  for (let row = 0; row < values.length; row++) {
    if (values[row] >= min) counts[Math.min(counts.length - 1, Math.floor((values[row] - min) / width))]++
  }
  return Array.from(counts.subarray(0, BARS))
}
