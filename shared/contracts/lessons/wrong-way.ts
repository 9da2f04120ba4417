import * as z from 'zod'
import { column } from '../fields'
import { numbers, slider } from './contract'

export const FOLDS = 10

const errors = z.object({ each: numbers, mean: z.number() })

export const wrongWay = {
  controls: z.strictObject({
    predictors: slider('Predictors', [200, 500, 1000, 2000, 5000, 10_000], 5000, { unless: 'response' }),
    keep: slider('Keep the best', [1, 2, 5, 10, 20, 50, 100], 100),
    response: column('Data', ['number', 'category'], { placeholder: 'Pure noise' }).optional(),
  }),
  numbers: z.object({
    predicts: z.enum(['numbers', 'classes']),
    rows: z.int(),
    predictors: z.int(),
    /** The rows in each fold. */
    foldSizes: z.array(z.int()),
    wrong: errors,
    right: errors,
    /** The error with no predictors. */
    guessing: z.number(),
  }),
}
