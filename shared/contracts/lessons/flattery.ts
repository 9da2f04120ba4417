import * as z from 'zod'
import { choice, numbers, slider } from './contract'

export const ESTIMATE_TITLES = {
  truth: 'True error',
  training: 'Training error',
  naive: 'Fit resample, test original',
  reverse: 'Fit original, test resample',
  outOfBag: 'Out-of-bag',
  e632plus: '.632+',
  kFold: '10-fold',
}
export type EstimateName = keyof typeof ESTIMATE_TITLES
export const ESTIMATES = Object.keys(ESTIMATE_TITLES) as EstimateName[]

export const flattery = {
  controls: z.strictObject({
    k: slider('Neighbours k (fewer is more flexible)', [1, 3, 5, 9, 15], 1),
    signal: choice('The classes differ', { none: 'Not at all', weak: 'A little', strong: 'A lot' }, { start: 'weak' }),
    rows: slider('Rows', [40, 60, 100, 150], 60),
  }),
  numbers: z.object({
    /** The first sample, under the fit to its first resample. */
    rows: z.array(z.object({ x: z.number(), y: z.number(), group: z.int(), seen: z.boolean(), wrong: z.boolean() })),
    /** One error rate for each sample. */
    estimates: z.record(z.enum(ESTIMATES), z.object({ each: numbers, mean: z.number() })),
  }),
}
