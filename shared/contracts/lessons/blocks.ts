import * as z from 'zod'
import { numbers, slider } from './contract'

/** Each divides the length of the series. Blocks of one are the ordinary bootstrap. */
export const LENGTHS = [1, 2, 4, 8, 12, 18, 24, 40, 60]

export const blocks = {
  controls: z.strictObject({
    length: slider('Block length', LENGTHS, 18, { showsOnly: true, playable: true, labels: { 1: '1, single rows' } }),
    phi: slider('Correlation with the previous row', [0, 0.3, 0.5, 0.7, 0.8, 0.9], 0.7),
  }),
  numbers: z.object({
    series: numbers,
    /** The standard error of the mean. */
    truth: z.number(),
    samples: z.int(),
    /** In the order of `LENGTHS`: where one resample's blocks come from, and the standard error here and on average. */
    byLength: z.array(z.object({ starts: z.array(z.int()), se: z.number(), averageSe: z.number() })),
  }),
}
