import * as z from 'zod'
import { jobEndSchema, jobIdSchema, jobSchema } from '../job'
import { resultSchema } from '../result'
import { progressSchema } from '../result-fields'

export const jobCalls = {
  /** Replaces any job of the same analysis. */
  runJob: { input: jobSchema, output: jobEndSchema },
  cancelJob: { input: z.string(), output: z.void() },
  /** Whether the service still has that run's attachments. */
  holdsOutcome: { input: jobIdSchema, output: z.boolean() },
  forgetAnalysis: { input: z.string(), output: z.void() },
}

export const jobEvents = {
  jobProgress: jobIdSchema.extend({ progress: progressSchema }),
  jobPreview: jobIdSchema.extend({ preview: resultSchema }),
}
