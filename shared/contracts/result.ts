import * as z from 'zod'
import { bootstrapResultSchema } from './bootstrap/result'
import { permutationResultSchema } from './permutation/result'
import { predictionResultSchema } from './prediction/result'

export const resultSchema = z.discriminatedUnion('kind', [
  predictionResultSchema,
  bootstrapResultSchema,
  permutationResultSchema,
])
export type Result = z.infer<typeof resultSchema>
