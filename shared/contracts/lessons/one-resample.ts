import * as z from 'zod'
import { histogramSchema } from '../bootstrap/result'
import { choice, numbers, slider, steps } from './contract'

export const RESAMPLE_COUNTS = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000]

export const oneResample = {
  controls: z.strictObject({
    rows: choice('Sample', { 3: 'Three rows', 47: 'A class of 47' } as Record<'3' | '47', string>, { start: '47' }),
    drawn: slider('Rows drawn', steps(1, 47), 47, { showsOnly: true, playable: true, upTo: 'rows' }),
    resamples: slider('Resamples', RESAMPLE_COUNTS, 1000, { showsOnly: true, playable: true }),
  }),
  numbers: z.object({
    heights: numbers,
    mean: z.number(),
    /** The first resample, draw by draw: which copy of its row each is, and how things then stand. */
    draws: z.array(z.object({ row: z.int(), copy: z.int(), distinct: z.int(), mean: z.number() })),
    /** In the order of `RESAMPLE_COUNTS`, all with the same bins. */
    stages: z.array(z.object({ histogram: histogramSchema, se: z.number().nullable() })),
    /** The share of rows that a resample holds, for samples of several sizes. */
    shares: z.array(z.object({ rows: z.int(), observed: z.number(), expected: z.number() })),
    limit: z.number(),
  }),
}
