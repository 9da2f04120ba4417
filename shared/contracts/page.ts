import * as z from 'zod'
import { cellSchema } from './table'

export const spanSchema = z.object({ start: z.int().min(0), count: z.int().min(1) })
export type Span = z.infer<typeof spanSchema>

/** A block of the grid. Its rows count as they are shown, so a sort changes which they are. */
export const blockSchema = z.object({ rows: spanSchema, columns: spanSchema })
export type Block = z.infer<typeof blockSchema>

const pageSpanSchema = spanSchema.extend({ count: z.int().min(1).max(1000) })

/** The part of it that lies past the table's end is left out of the answer. */
export const pageRequestSchema = z.object({ rows: pageSpanSchema, columns: pageSpanSchema })

export type GridCell = z.infer<typeof cellSchema>

export const pageSchema = z.array(
  z.object({
    /** The row's number in results, or null if the filter leaves it out. */
    number: z.int().nullable(),
    cells: z.array(cellSchema),
  }),
)
export type Page = z.infer<typeof pageSchema>
