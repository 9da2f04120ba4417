import * as z from 'zod'

const span = z.object({ start: z.int().min(0), count: z.int().min(1).max(1000) })

/** A block of the table. The part of it that lies past the table's end is left out of the answer. */
export const pageRequestSchema = z.object({ rows: span, columns: span })
export type PageRequest = z.infer<typeof pageRequestSchema>

/** By row, then by column. Dates are ISO text, and null is a missing value. */
export const pageSchema = z.array(z.array(z.union([z.number(), z.string()]).nullable()))
export type Page = z.infer<typeof pageSchema>
