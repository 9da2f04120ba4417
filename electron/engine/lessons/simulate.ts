import { Purpose, Random } from '../math/random'
import { mean } from '../math/summaries'
import type { Column, Table } from '../table/table'

/** The random numbers of one simulated data set, apart from those that split or resample it. */
export function randomFor(seed: number, sample = 0): Random {
  return new Random(seed, sample, Purpose.simulation)
}

/** Gives each data set splits and resamples of its own. The first has the lesson's seed, as in the workbench. */
export function seedFor(seed: number, sample: number): number {
  return (seed + sample * 1_000_003) | 0
}

export function generate(length: number, valueAt: (index: number) => number): Float64Array {
  const values = new Float64Array(length)
  for (let i = 0; i < length; i++) values[i] = valueAt(i)
  return values
}

export function evenly(low: number, high: number, count: number): Float64Array {
  return generate(count, (i) => low + ((high - low) * i) / (count - 1))
}

/** Columns of numbers. The one named `class` holds 0 and 1, for the classes A and B. */
export function tableOf(data: Record<string, Float64Array>): Table {
  const columns = Object.entries(data).map(([name, values]): Column =>
    name === 'class'
      ? { name, type: 'category', values, levels: ['A', 'B'] }
      : { name, type: 'number', values, levels: [] },
  )
  return { rows: columns[0].values.length, columns }
}

/** x1, x2 and so on: independent standard normal columns. */
export function normalColumns(count: number, rows: number, random: Random): Record<string, Float64Array> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, j) => [`x${j + 1}`, generate(rows, () => random.normal())]),
  )
}

/** Of a table whose first two columns are x and y. */
export function pointsIn({ columns: [x, y] }: Table): { x: number[]; y: number[] } {
  return { x: [...x.values], y: [...y.values] }
}

export function withMean(each: number[]): { each: number[]; mean: number } {
  return { each, mean: mean(each) }
}

export function indexOfLowest(values: number[]): number {
  return values.indexOf(Math.min(...values))
}
