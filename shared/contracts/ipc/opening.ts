import * as z from 'zod'
import { exampleIdSchema } from '../examples'
import { importOptionsSchema, importPreviewSchema } from '../import'
import { savedAnalysisSchema } from '../project'
import { warningSchema } from '../warning'
import { pathSchema } from './files'
import { lessonRequestSchema } from './lessons'
import { openTableSchema } from './table'

const sourceSchema = z.discriminatedUnion('kind', [
  /** A spreadsheet, a text file or a project. */
  z.object({ kind: z.literal('file'), path: pathSchema }),
  z.object({ kind: z.literal('text'), text: z.string() }),
  z.object({ kind: z.literal('example'), id: exampleIdSchema }),
  lessonRequestSchema.extend({ kind: z.literal('lesson') }),
  z.object({ kind: z.literal('blank') }),
])
export type DataSource = z.infer<typeof sourceSchema>

const readRequestSchema = z.object({ source: sourceSchema, options: importOptionsSchema })
export type ReadRequest = z.infer<typeof readRequestSchema>

export const openedSchema = z.object({ table: openTableSchema, analyses: z.array(savedAnalysisSchema) })
export type Opened = z.infer<typeof openedSchema>

/** Reading and accepting are apart, so the open work stays as it is until the user is content with what was read. */
export const openingCalls = {
  /** Null for a source that has no import options, or when a later request took its place. */
  previewSource: { input: readRequestSchema, output: importPreviewSchema.nullable() },
  /** Null when it was cancelled. */
  readSource: {
    input: readRequestSchema,
    output: z.object({ isProject: z.boolean(), warnings: z.array(warningSchema) }).nullable(),
  },
  cancelOpening: { input: z.void(), output: z.void() },
  /** Opens what was read last, or with `reload` puts it under the open work. Null if the user thinks better of it. */
  acceptSource: { input: z.object({ reload: z.boolean() }), output: openedSchema.nullable() },
}

export const openingEvents = {
  /** The fraction of the file that has been read. */
  openingProgress: z.number(),
}
