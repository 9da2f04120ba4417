import * as z from 'zod'
import { choice, numbers, points, slider, steps } from './contract'

/** A prime, so that the folds differ in size and their weights matter. */
export const ROWS = 43
export const FOLD_COUNTS = [2, 3, 5, 10, 20, ROWS]

const fold = z.object({
  rows: z.array(z.int()),
  /** For those rows: the prediction, and what it cost. */
  predicted: numbers,
  losses: numbers,
  /** The fit to the other rows, along `grid`. */
  fit: numbers,
  error: z.number(),
  /** The weighted average of this fold and those before it. */
  average: z.number(),
})

export const kFold = {
  controls: z.strictObject({
    fold: slider('Fold held out', steps(1, ROWS), 1, { showsOnly: true, playable: true, upTo: 'folds' }),
    folds: slider('Folds (K)', FOLD_COUNTS, 5, { showsOnly: true, labels: { [ROWS]: `${ROWS}, one row each` } }),
    target: choice('Predict', { numbers: 'Numbers', classes: 'Classes' }),
  }),
  numbers: z.object({
    data: points,
    grid: numbers,
    samples: z.int(),
    /** Of the fit to all rows, on fresh ones, averaged over the samples. */
    trueError: z.number(),
    /** In the order of `FOLD_COUNTS`: the first sample's folds, and the estimate over all samples. */
    byCount: z.array(z.object({ folds: z.array(fold), mean: z.number(), bias: z.number(), spread: z.number() })),
  }),
}
