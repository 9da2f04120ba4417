import * as z from 'zod'
import { bootstrapAnalysisSchema } from './bootstrap/analysis'
import { permutationAnalysisSchema } from './permutation/analysis'
import { predictionAnalysisSchema } from './prediction/analysis'

export const analysisSchema = z.discriminatedUnion('kind', [
  predictionAnalysisSchema,
  bootstrapAnalysisSchema,
  permutationAnalysisSchema,
])

/** With every constant default filled in. */
export type Analysis = z.infer<typeof analysisSchema>
/** As a user writes it. */
export type AnalysisInput = z.input<typeof analysisSchema>
