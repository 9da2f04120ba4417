import * as z from 'zod'
import { warningSchema } from './warning'

export const columnTypeSchema = z.enum(['number', 'category', 'date'])
export type ColumnType = z.infer<typeof columnTypeSchema>

/** Dates are ISO text, and null is a missing value. */
export const cellSchema = z.union([z.number(), z.string()]).nullable()

export const columnSummarySchema = z.object({
  name: z.string(),
  type: columnTypeSchema,
  missing: z.int(),
  mean: z.number().nullable(),
  min: cellSchema,
  max: cellSchema,
  /** For a category: how many levels it has, and the first of them (all, unless there are very many). */
  levelCount: z.int().optional(),
  levels: z.array(z.string()).optional(),
  /** For numbers that take so few values that they may be codes: those values, in order. */
  fewValues: z.array(z.number()).optional(),
  /** A row counter, an ID or stray notes, which makes no sense as a predictor. */
  identifier: z.boolean(),
  /** Names many subjects, some of whom have several rows. */
  subjects: z.boolean().optional(),
})
export type ColumnSummary = z.infer<typeof columnSummarySchema>

export const tableSummarySchema = z.object({
  rows: z.int(),
  columns: z.array(columnSummarySchema),
  warnings: z.array(warningSchema),
})
export type TableSummary = z.infer<typeof tableSummarySchema>
