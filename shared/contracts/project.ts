import * as z from 'zod'
import { importOptionsSchema } from './import'
import { resultSchema } from './result'
import { warningSchema } from './warning'

export const PROJECT_EXTENSION = '.bootfold'

export function hasProjectExtension(path: string): boolean {
  return path.toLowerCase().endsWith(PROJECT_EXTENSION)
}

/** As the pickers hold it: an analysis that is not valid yet is still the user's work. */
const document = z.record(z.string(), z.unknown())

/** A result, with what it was computed from. */
const finishedSchema = z.object({
  result: resultSchema,
  document,
  /** Of the table. */
  version: z.string(),
  newData: z.string().optional(),
})
export type Finished = z.infer<typeof finishedSchema>

export const savedAnalysisSchema = z.object({ document, finished: finishedSchema.optional() })
export type SavedAnalysis = z.infer<typeof savedAnalysisSchema>

/** Where a table came from. */
export const provenanceSchema = z.object({
  name: z.string(),
  /** Absent unless it was the user's own file. */
  path: z.string().optional(),
  options: importOptionsSchema,
  /** How its values were read, chosen or detected. A file to predict is read in the same way. */
  conventions: importOptionsSchema.optional(),
  /** What the importer skipped or assumed. */
  warnings: z.array(warningSchema),
})
export type Provenance = z.infer<typeof provenanceSchema>
