import { concatenate } from '../../math/arrays'
import type { Split } from './scheme'

/** Some splits in a row. Leave-one-out may have millions, so each is made only when it is asked for. */
export interface SplitRun {
  /** The tested rows, split after split, which meet at `edges`. */
  rows: Int32Array
  edges: Int32Array
  /** The training rows of all the splits together. */
  trained: number
  at(index: number): Split
}

export function runOf(splits: readonly Split[]): SplitRun {
  const edges = new Int32Array(splits.length + 1)
  splits.forEach(({ test }, s) => (edges[s + 1] = edges[s] + test.length))
  return {
    rows: concatenate(splits.map(({ test }) => test)),
    edges,
    trained: splits.reduce((total, { trainSize }) => total + trainSize, 0),
    at: (index) => splits[index],
  }
}
