import * as z from 'zod'
import { columnTypeSchema, type ColumnType } from './table'

export type Target = 'numbers' | 'classes'

declare module 'zod' {
  /** What the pickers read from a schema, beside its `title` and `description`. */
  interface GlobalMeta {
    /** The name inside a sentence, where that is not the title with a small first letter. */
    noun?: string
    /** Needed only where the schema's own type does not say which control fits. */
    control?: 'column' | 'columns' | 'level' | 'sweep' | 'interactions' | 'formula' | 'types' | 'either' | 'hidden'
    /** The column types that a column picker offers. */
    accepts?: ColumnType[]
    /** The column holds two groups to compare, so a picker offers only columns with exactly two values. */
    twoValues?: boolean
    /** What to type for a sweep, where a run of whole numbers would mislead. */
    example?: string
    /** The field that names the column whose levels a level picker offers. */
    levelsOf?: string
    /** What happens when an optional field is left empty. */
    placeholder?: string
    /** The label of each value of an enum. */
    labels?: Record<string, string>
    /** Folded away under "More options". */
    advanced?: boolean
    /** Offered only when the response is of this kind. */
    target?: Target
    /** Not offered for a response with three or more classes. */
    twoClassesOnly?: boolean
    /** Offered only when there is a single predictor, and it is not a category. */
    onePredictor?: boolean
    /** Offered only when the analysis fits a model. */
    needsModel?: boolean
    /** For a model: it puts the predictors on one scale, as the methods paragraph then says. */
    standardises?: boolean
    /** For a model: it names a class, and gives it a probability of 1. */
    lacksProbabilities?: boolean
    /** Offered only when every model gives probabilities. */
    needsProbabilities?: boolean
    /** Offered only when some model gives probabilities. */
    usesProbabilities?: boolean
    /** Offered only when the scheme takes rows to be independent, and the metric is a mean of their losses. */
    needsRowLosses?: boolean
    /** For an enum: when each value is offered. */
    conditions?: Record<string, GlobalMeta>
  }
}

export const ANY_COLUMN: ColumnType[] = ['number', 'category', 'date']

export function column(title: string, accepts: ColumnType[], meta: z.GlobalMeta = {}): z.ZodString {
  return z.string().meta({ title, control: 'column', accepts, ...meta })
}

export function columns(title: string, accepts: ColumnType[], meta: z.GlobalMeta = {}): z.ZodArray<z.ZodString> {
  return z
    .array(z.string())
    .min(1)
    .meta({ title, control: 'columns', accepts, ...meta })
}

/** One column, or a list of columns that each get an estimate. */
export function oneOrMore(
  title: string,
  accepts: ColumnType[],
): z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]> {
  return z
    .union([z.string(), z.array(z.string()).min(1).max(200)])
    .meta({ title, description: 'Choose several to get an estimate for each.', control: 'columns', accepts })
}

/** A level of a column. People write the level 1 or true without quotes, so those are taken as text. */
export function level(title: string, levelsOf: string, meta: z.GlobalMeta = {}): z.ZodType<string> {
  return z
    .union([z.string(), z.number(), z.boolean()])
    .transform(String)
    .meta({ title, control: 'level', levelsOf, ...meta })
}

export const MAX_SWEEP = 500

/** One value, or a list of values that are each a candidate. */
export function sweep(
  value: z.ZodNumber,
  meta: z.GlobalMeta & { title: string },
): z.ZodUnion<readonly [z.ZodNumber, z.ZodArray<z.ZodNumber>]> {
  return z.union([value, z.array(value).min(1).max(MAX_SWEEP)]).meta({ control: 'sweep', ...meta })
}

export const keepRowOrder = z.boolean().default(false).meta({
  title: 'Rows are in time order',
  description: 'With no time order chosen, follows the rows as they lie, whatever their dates say.',
  advanced: true,
})

/** The fields that every kind of analysis has. */
export const commonFields = {
  seed: z.int32().default(1).meta({
    title: 'Seed',
    description: 'The same seed always gives the same result.',
    advanced: true,
  }),
  generator: z.enum(['default', 'r']).default('default').meta({
    title: 'Same random numbers as R',
    description: 'Draws the rows that R 3.6 and later draw after set.seed.',
    control: 'either',
    advanced: true,
  }),
  types: z.record(z.string(), columnTypeSchema).optional().meta({
    title: 'Treat as categories',
    description: 'For numbers that are really codes, such as 1, 2 and 3 for three regions.',
    control: 'types',
    advanced: true,
  }),
}
