import * as z from 'zod'
import { numbers, slider, steps } from './contract'

export const PREDICTORS = 30

export const junkPredictors = {
  controls: z.strictObject({
    size: slider('Predictors in the model', steps(1, PREDICTORS), 20, { showsOnly: true, playable: true }),
    useful: slider('Useful predictors', steps(1, 10), 5),
    rows: slider('Rows', [50, 60, 80, 120, 200, 500], 60),
  }),
  numbers: z.object({
    trueSlopes: numbers,
    /** The size with the lowest cross-validated error. */
    best: z.int(),
    /** From one predictor upwards. */
    bySize: z.array(
      z.object({ training: z.number(), error: z.number(), se: z.number(), test: z.number(), slopes: numbers }),
    ),
  }),
}
