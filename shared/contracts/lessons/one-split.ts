import * as z from 'zod'
import { numbers, slider, steps } from './contract'

export const DEGREES = steps(1, 10)
export const RUNS = 10

const runs = z.array(
  z.object({
    /** By degree. */
    errors: numbers,
    /** How far apart the errors of degree 2 lie, in this run and those before it. */
    range: z.number(),
    /** How many of those runs put degree 2 below degree 1. */
    agreeing: z.int(),
  }),
)

export const oneSplit = {
  controls: z.strictObject({
    runs: slider('Runs shown', steps(1, RUNS), RUNS, { showsOnly: true, playable: true }),
    percent: slider('Percent of rows that train', steps(30, 90, 10), 50),
    folds: slider('Folds', [2, 3, 5, 10, 20], 10),
  }),
  numbers: z.object({ holdout: runs, kFold: runs, leaveOneOut: numbers }),
}
