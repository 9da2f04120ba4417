import * as z from 'zod'
import { choice, numbers, points, slider, steps } from './contract'
import { noise } from './curves'

export const FLEXIBILITIES = [...steps(2, 12), 14, 16, 18, 21, 25]

/** By flexibility, with the index of the lowest. */
const errorCurve = z.object({ errors: numbers, best: z.int() })

export const findingTruth = {
  controls: z.strictObject({
    rows: slider('Rows', [40, 60, 80, 120], 60),
    noise,
    show: choice('Show', { errors: 'Errors', fits: 'Data and fits' }, { showsOnly: true }),
  }),
  numbers: z.object({
    curves: z.array(
      z.object({
        data: points,
        truth: points,
        /** The spline that 10-fold chooses, at the x of `truth`. */
        fit: numbers,
        test: errorCurve,
        tenFold: errorCurve.extend({ se: numbers }),
        /** The slowest, so it comes last. */
        leaveOneOut: errorCurve.optional(),
        /** The true error of 10-fold's choice, as a share above the lowest possible. */
        regret: z.number(),
      }),
    ),
  }),
}
