import * as z from 'zod'
import { exampleIdSchema } from '../examples'

export const menuEvents = {
  openChosen: z.void(),
  exampleChosen: exampleIdSchema,
  viewChosen: z.enum(['start', 'data']),
}
