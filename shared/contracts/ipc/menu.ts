import * as z from 'zod'
import { exampleIdSchema } from '../examples'

export const menuEvents = {
  openChosen: z.void(),
  newDataChosen: z.enum(['blank', 'clipboard']),
  reloadChosen: z.enum(['reload', 'options']),
  saveChosen: z.object({ as: z.boolean() }),
  historyChosen: z.enum(['undo', 'redo']),
  exampleChosen: exampleIdSchema,
  /** The kind of analysis. */
  newAnalysisChosen: z.string(),
  analysisCommandChosen: z.enum(['run', 'cancel', 'duplicate', 'remove']),
  manualChosen: z.void(),
  viewChosen: z.enum(['start', 'data', 'lessons']),
}
