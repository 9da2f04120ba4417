import * as z from 'zod'
import { choice, numbers, points, slider, steps } from './contract'
import { CURVE_TITLES, noise } from './curves'

export const FLEXIBILITIES = steps(2, 30)

export const trainingError = {
  controls: z.strictObject({
    df: slider('Flexibility (degrees of freedom)', FLEXIBILITIES, 6, { showsOnly: true, playable: true }),
    curve: choice('True curve', CURVE_TITLES, { start: 'moderate' }),
    noise,
  }),
  numbers: z.object({
    data: points,
    truth: points,
    samples: z.int(),
    noise: z.number(),
    /** The flexibility with the lowest test error. */
    best: z.int(),
    /** Errors are averages over the samples. `fits` are those of the first few, at the x of `truth`. */
    byFlexibility: z.array(
      z.object({
        df: z.int(),
        fits: z.array(numbers),
        training: z.number(),
        test: z.number(),
        squaredBias: z.number(),
        variance: z.number(),
      }),
    ),
  }),
}
