import * as z from 'zod'
import { predictionResultSchema } from './prediction/result'

export const resultSchema = z.discriminatedUnion('kind', [predictionResultSchema])
export type Result = z.infer<typeof resultSchema>
