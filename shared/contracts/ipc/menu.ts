import * as z from 'zod'
import { exampleIdSchema } from '../examples'

export const menuEvents = {
  openChosen: z.void(),
  exampleChosen: exampleIdSchema,
  /** The kind of analysis. */
  newAnalysisChosen: z.string(),
  analysisCommandChosen: z.enum(['run', 'cancel', 'duplicate', 'remove']),
  viewChosen: z.enum(['start', 'data']),
}
