import * as z from 'zod'
import { editSchema, renameSchema } from '../edit'
import { blockSchema, pageRequestSchema, pageSchema, spanSchema } from '../page'
import { provenanceSchema } from '../project'
import { columnSummarySchema } from '../table'
import { warningSchema } from '../warning'

const gridColumnSchema = columnSummarySchema.extend({ formula: z.string().optional() })
export type GridColumn = z.infer<typeof gridColumnSchema>

const tableStateSchema = provenanceSchema.extend({
  /** Changes whenever the data do. A result from another version is stale. */
  version: z.string(),
  /** Those that the analyses see, which the column summaries describe too. */
  rows: z.int(),
  /** With those that the filter leaves out. */
  allRows: z.int(),
  filter: z.string().optional(),
  sort: z.object({ column: z.int(), descending: z.boolean() }).optional(),
  /** Whether cells, rows or columns differ from the source in ways that a reload would lose. */
  edited: z.boolean(),
  /** What Undo and Redo would change, such as "typing". */
  undo: z.string().optional(),
  redo: z.string().optional(),
})
export type TableState = z.infer<typeof tableStateSchema>

export const openTableSchema = tableStateSchema.extend({ columns: z.array(gridColumnSchema) })
export type OpenTable = z.infer<typeof openTableSchema>

/** Columns of the table before. With `figures`, each has a new count of missing values, mean, minimum and maximum. */
const keptColumnsSchema = spanSchema.extend({ figures: z.array(z.number()).optional() })

const tableChangeSchema = z.object({
  state: tableStateSchema,
  /** A span stands for columns of the table before, so an edit to one of 100,000 sends one. */
  columns: z.array(z.union([keptColumnsSchema, gridColumnSchema])),
  rename: renameSchema.optional(),
  /** Where an edit that was undone or redone took place. */
  block: blockSchema.optional(),
  notes: z.array(z.string()),
})
export type TableChange = z.infer<typeof tableChangeSchema>

export function columnsAfter(before: GridColumn[], parts: TableChange['columns']): GridColumn[] {
  return parts.flatMap((part) => {
    if (!('start' in part)) return part
    return before.slice(part.start, part.start + part.count).map((column, at) => {
      if (!part.figures) return column
      const [missing, mean, min, max] = part.figures.slice(4 * at, 4 * at + 4)
      return { ...column, missing, mean, min, max }
    })
  })
}

/** After a question nothing has changed. Its fixes are the answers with which to send the edit again. */
const editEndSchema = z.union([z.object({ question: warningSchema }), tableChangeSchema])
export type EditEnd = z.infer<typeof editEndSchema>

export const tableCalls = {
  readPage: { input: pageRequestSchema, output: pageSchema },
  /** The counts in each bar, for the column at this place. */
  readHistogram: { input: z.int().min(0), output: z.array(z.int()) },
  editTable: { input: editSchema, output: editEndSchema },
  copyBlock: { input: z.object({ block: blockSchema, withNames: z.boolean() }), output: z.void() },
  readClipboard: { input: z.void(), output: z.string() },
  renameInFormula: { input: renameSchema.extend({ formula: z.string() }), output: z.string() },
}

export const tableEvents = {
  /** After the service was restarted. */
  tableRestored: openTableSchema,
  tableLost: z.string(),
}
