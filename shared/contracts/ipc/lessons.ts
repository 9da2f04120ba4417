import * as z from 'zod'
import { lessonIdSchema } from '../lessons/catalogue'

/** The service checks the controls and the numbers against the lesson's own contract, which it loads on demand. */
export const lessonRequestSchema = z.object({
  lesson: lessonIdSchema,
  controls: z.record(z.string(), z.union([z.number(), z.string()]).optional()),
  seed: z.int32(),
})
export type LessonRequest = z.infer<typeof lessonRequestSchema>

const lessonNumbers = z.record(z.string(), z.unknown())
export type LessonNumbers = z.infer<typeof lessonNumbers>

export const lessonCalls = {
  /** Stops any earlier run, which then gives what it had found so far, or null. */
  runLesson: { input: lessonRequestSchema.extend({ run: z.int() }), output: lessonNumbers.nullable() },
  stopLesson: { input: z.void(), output: z.void() },
  /** The document that the workbench would run. */
  lessonAnalysis: { input: lessonRequestSchema, output: z.record(z.string(), z.unknown()).nullable() },
}

export const lessonEvents = {
  lessonPreview: z.object({ run: z.int(), numbers: lessonNumbers }),
}
