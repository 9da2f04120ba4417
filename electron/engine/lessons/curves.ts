import type { CurveName } from '@shared/contracts/lessons/curves'
import type { Random } from '../math/random'
import type { Table } from '../table/table'
import { evenly, generate, tableOf } from './simulate'

const END = 10

const CURVES: Record<CurveName, (x: number) => number> = {
  straight: (x) => 2 + 0.5 * x + 0.012 * x * x,
  moderate: (x) => 3.5 + 0.35 * x + 2.2 * Math.sin(0.7 * x),
  wiggly: (x) => 4 + 0.2 * x + 2.6 * Math.sin(1.75 * x),
}

export function gridOf(count: number): Float64Array {
  return evenly(0, END, count)
}

export function randomX(rows: number, random: Random): Float64Array {
  return generate(rows, () => END * random.uniform())
}

/** The true curve itself, with no noise. */
export function truthAt(curve: CurveName, x: Float64Array): Table {
  return tableOf({ x, y: x.map(CURVES[curve]) })
}

export function sampleAt(curve: CurveName, x: Float64Array, noise: number, random: Random): Table {
  return tableOf({ x, y: x.map((at) => CURVES[curve](at) + noise * random.normal()) })
}
