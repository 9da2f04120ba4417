import * as z from 'zod'
import { exampleIdSchema } from '../examples'
import { pageRequestSchema, pageSchema } from '../page'
import { tableSummarySchema } from '../table'
import { pathSchema } from './files'

export const openTableSchema = tableSummarySchema.extend({
  name: z.string(),
  /** Changes whenever the data do. A result from another version is stale. */
  version: z.string(),
})
export type OpenTable = z.infer<typeof openTableSchema>

export const tableCalls = {
  /** Null when it was cancelled. The open table stays as it was unless this succeeds. */
  openFile: { input: z.object({ path: pathSchema }), output: openTableSchema.nullable() },
  openExample: { input: exampleIdSchema, output: openTableSchema.nullable() },
  cancelOpening: { input: z.void(), output: z.void() },
  readPage: { input: pageRequestSchema, output: pageSchema },
}

export const tableEvents = {
  /** The fraction of the file that has been read. */
  openingProgress: z.number(),
  /** After the service was restarted. */
  tableRestored: openTableSchema,
  tableLost: z.string(),
}
