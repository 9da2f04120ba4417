import * as z from 'zod'
import { predictionAnalysisSchema } from './prediction/analysis'

export const analysisSchema = z.discriminatedUnion('kind', [predictionAnalysisSchema])

/** With every constant default filled in. */
export type Analysis = z.infer<typeof analysisSchema>
/** As a user writes it. */
export type AnalysisInput = z.input<typeof analysisSchema>
