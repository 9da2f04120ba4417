import type { RRandom } from '../../math/r-random'
import type { Random } from '../../math/random'
import type { RowSet } from './row-set'

/** A code from 0 to count − 1 for each of a population's rows. */
export interface Codes {
  codes: ArrayLike<number>
  count: number
}

/** The rows to split, with what a scheme may know about them. */
export interface Population {
  /** Indices into the frame. */
  rows: Int32Array
  /** Every fold gets its share of each. */
  strata?: Codes
  /** Each stays on one side of every split. */
  groups?: Codes
  /** For each row of the frame. */
  times?: Float64Array
}

export interface Split {
  train(): RowSet[]
  trainSize: number
  test: Int32Array
  /** Where the rows are dealt into folds: all of them, and the tested ones, as runs whose sums other splits share. */
  folds?: { all: RowSet; tested(): RowSet[] }
}

/** A scheme yields rows, and nothing else. */
export interface Splitter {
  repeats: number
  splitsPerRepeat: number
  /** Split i tests just row i of the population, and trains on all the others. */
  testsEachRow?: boolean
  /** Draws one repeat, and returns a function that gives each of its splits. */
  draw(random: Random): (index: number) => Split
  /** The same with R's random numbers, for schemes that match an R function. */
  drawAsR?(random: RRandom): (index: number) => Split
}
