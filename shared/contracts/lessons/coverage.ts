import * as z from 'zod'
import { intervalNameSchema } from '../bootstrap/analysis'
import { INTERVAL_TITLES } from '../bootstrap/intervals'
import { choice, slider } from './contract'

export const LEVEL = 0.9

export const coverage = {
  controls: z.strictObject({
    rows: slider('Rows in a sample', [8, 12, 20, 50, 100, 200], 50),
    skew: choice('Skew of the population', { none: 'None', mild: 'Mild', strong: 'Strong' }),
    method: choice('Method', INTERVAL_TITLES, { showsOnly: true }),
  }),
  numbers: z.object({
    truth: z.number(),
    samples: z.int(),
    methods: z.record(
      intervalNameSchema,
      z.object({
        /** Those of the first samples. */
        intervals: z.array(z.object({ low: z.number(), high: z.number(), covers: z.boolean() })),
        /** Shares of all samples. */
        covered: z.number(),
        tooLow: z.number(),
        tooHigh: z.number(),
        /** Of `covered`, for the number of samples. */
        se: z.number(),
      }),
    ),
  }),
}
