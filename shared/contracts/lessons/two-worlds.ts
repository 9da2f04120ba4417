import * as z from 'zod'
import { histogramSchema } from '../bootstrap/result'
import { slider } from './contract'

const world = z.object({
  count: z.int(),
  histogram: histogramSchema,
  sd: z.number(),
  /** The 5th, 25th, 50th, 75th and 95th percentiles. */
  box: z.array(z.number()).length(5),
})

export const twoWorlds = {
  controls: z.strictObject({
    rows: slider('Rows in a sample', [25, 50, 100, 200, 400], 100),
    count: slider('Samples and resamples', [100, 200, 500, 1000, 2000, 5000], 1000),
    percent: slider('Confidence level (%)', [50, 80, 90, 95, 99], 90),
  }),
  numbers: z.object({
    truth: z.number(),
    estimate: z.number(),
    interval: z.tuple([z.number(), z.number()]),
    real: world,
    bootstrap: world,
  }),
}
