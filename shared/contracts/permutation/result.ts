import * as z from 'zod'
import { histogramSchema } from '../bootstrap/result'
import { commonResultFields } from '../result-fields'
import { permutationAnalysisSchema } from './analysis'

export const permutationResultSchema = z.object({
  kind: z.literal('permutation'),
  analysis: permutationAnalysisSchema,
  ...commonResultFields,
  name: z.string(),
  value: z.number(),
  pValue: z.number(),
  /** How much the p-value would vary from seed to seed. */
  monteCarloError: z.number(),
  /** Whether every arrangement was tried. */
  exact: z.boolean(),
  /** What was rearranged, in words. */
  shuffled: z.string(),
  /** The arrangements in which the statistic exists, and how many of them are at most or at least `value`. */
  arrangements: z.object({ valid: z.int(), atMost: z.int(), atLeast: z.int() }),
  /** The statistic over the arrangements. */
  chance: z.object({ mean: z.number(), histogram: histogramSchema }),
  positive: z.string().optional(),
})
export type PermutationResult = z.infer<typeof permutationResultSchema>
