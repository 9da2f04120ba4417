import * as z from 'zod'
import { importOptionsSchema } from './import'
import { blockSchema, spanSchema } from './page'
import { columnTypeSchema } from './table'

const column = z.int().min(0)
/** The answers so far to questions about how the text is to be read. */
const answers = importOptionsSchema.optional()

/** Everything that the user can do to the table. The same edits on the same table always give the same table. */
export const editSchema = z.discriminatedUnion('kind', [
  /** The same text in every cell. Empty text clears them. Cells past the table's end make it grow. */
  z.object({ kind: z.literal('fill'), block: blockSchema, text: z.string(), answers }),
  /** Tab-separated text from the block's first cell on. A single value fills the block. */
  z.object({ kind: z.literal('paste'), block: blockSchema, text: z.string(), answers }),
  z.object({ kind: z.literal('insertRows'), rows: spanSchema }),
  z.object({ kind: z.literal('deleteRows'), rows: spanSchema }),
  z.object({ kind: z.literal('insertColumns'), columns: spanSchema }),
  z.object({ kind: z.literal('deleteColumns'), columns: spanSchema }),
  z.object({ kind: z.literal('rename'), column, name: z.string() }),
  z.object({ kind: z.literal('retype'), column, type: columnTypeSchema, answers }),
  z.object({ kind: z.literal('baseline'), column, level: z.string() }),
  z.object({ kind: z.literal('addComputed'), column, name: z.string(), formula: z.string() }),
  z.object({ kind: z.literal('setFormula'), column, formula: z.string() }),
  z.object({ kind: z.literal('filter'), formula: z.string().optional() }),
  z.object({ kind: z.literal('sort'), by: z.object({ column, descending: z.boolean() }).optional() }),
  z.object({ kind: z.literal('undo') }),
  z.object({ kind: z.literal('redo') }),
])
export type Edit = z.infer<typeof editSchema>
export type EditOf<Kind extends Edit['kind']> = Extract<Edit, { kind: Kind }>

/** With the version that the table has after it, so that doing it again after a fault gives the same one. */
export const loggedEditSchema = z.object({ edit: editSchema, version: z.string() })
export type LoggedEdit = z.infer<typeof loggedEditSchema>

export const renameSchema = z.object({ from: z.string(), to: z.string() })
export type Rename = z.infer<typeof renameSchema>
