import * as z from 'zod'
import { warningSchema } from './warning'

export const numbers = z.array(z.number())
/** Null where the quantity does not exist; a warning says why. */
export const maybe = z.number().nullable()

const rowFilterSchema = z.object({ formula: z.string(), allRows: z.int() })
export type RowFilter = z.infer<typeof rowFilterSchema>

/** The fields that every kind of result has, beside `kind` and the `analysis` with its defaults filled in. */
export const commonResultFields = {
  rows: z.object({ used: z.int(), dropped: z.int() }),
  /** The condition that chose the rows from a larger table. `rows` counts only those that met it. */
  filter: rowFilterSchema.optional(),
  warnings: z.array(warningSchema),
  /** Tables too large for a result, such as every replicate. They stay with the job and can be saved as files. */
  attachments: z.array(z.object({ id: z.string(), title: z.string() })),
  /** Of the Bootfold that computed it. A preview has none. */
  version: z.string().optional(),
  timing: z.object({ computeMs: z.number() }),
}

export const progressSchema = z.object({ stage: z.string(), fraction: z.number(), secondsLeft: z.number().nullable() })
export type Progress = z.infer<typeof progressSchema>
