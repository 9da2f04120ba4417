import * as z from 'zod'
import { analysisSchema } from './analysis'
import { resultSchema } from './result'
import { warningSchema } from './warning'

/** `id` names an analysis in the window, and `run` one attempt at it. */
export const jobIdSchema = z.object({ id: z.string(), run: z.string() })

export const jobSchema = jobIdSchema.extend({
  analysis: analysisSchema,
  /** The path of a file whose rows the chosen model is to predict. */
  newData: z.string().optional(),
})

export const jobEndSchema = z.discriminatedUnion('state', [
  z.object({ state: z.literal('finished'), result: resultSchema, version: z.string() }),
  z.object({ state: z.literal('asking'), proposals: z.array(warningSchema) }),
  z.object({ state: z.literal('cancelled') }),
])
export type JobEnd = z.infer<typeof jobEndSchema>
