import * as z from 'zod'

export const warningSchema = z.object({
  code: z.string(),
  message: z.string(),
  /** Remedies that the window offers as buttons. `change` replaces top-level fields of the document. */
  fixes: z.array(z.object({ label: z.string(), change: z.record(z.string(), z.unknown()) })).optional(),
})
export type Warning = z.infer<typeof warningSchema>
