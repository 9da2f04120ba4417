import * as z from 'zod'
import { commonResultFields, maybe, numbers } from '../result-fields'
import { bootstrapAnalysisSchema, intervalNameSchema } from './analysis'

const intervalsSchema = z.partialRecord(intervalNameSchema, z.tuple([z.number(), z.number()]).nullable())
export type Intervals = z.infer<typeof intervalsSchema>

/** Equal bins from `start`. Values so far out that they would flatten the picture are counted apart. */
export const histogramSchema = z.object({
  start: z.number(),
  width: z.number(),
  counts: numbers,
  below: z.int(),
  above: z.int(),
})
export type Histogram = z.infer<typeof histogramSchema>

const distributionSchema = z.object({
  histogram: histogramSchema,
  /** Thinned in the middle, with the extremes kept. */
  quantiles: z.object({ normal: numbers, replicate: numbers }),
  /** The standard error and the percentile interval after the first so many replicates. */
  convergence: z.object({ replicates: numbers, se: numbers, low: numbers, high: numbers }),
})
export type Distribution = z.infer<typeof distributionSchema>

const jackknifeSchema = z.object({
  se: z.number(),
  /** False for the infinitesimal jackknife, which stands in for very many refits. */
  exact: z.boolean(),
  /** The rows (counted from 1, as the grid does) or clusters whose removal changes the estimate most. */
  influential: z.array(z.object({ label: z.string(), change: z.number() })),
})
export type Jackknife = z.infer<typeof jackknifeSchema>

const estimateSchema = z.object({
  name: z.string(),
  /** The value of the `by` column. */
  group: z.string().optional(),
  value: maybe,
  bias: maybe,
  se: maybe,
  valid: z.int(),
  intervals: intervalsSchema,
  /** How much the standard error and each end of an interval would vary from seed to seed. */
  monteCarlo: z.object({ se: maybe, intervals: intervalsSchema }),
  jackknife: jackknifeSchema.optional(),
  /** For a coefficient: the standard error by the model's own formula. */
  textbookSe: maybe.optional(),
  oddsRatio: z.object({ value: maybe, intervals: intervalsSchema }).optional(),
  /** For the first estimates only. */
  distribution: distributionSchema.optional(),
})
export type Estimate = z.infer<typeof estimateSchema>

const bandSchema = z.object({
  predictor: z.string(),
  x: numbers,
  fit: numbers,
  low: numbers,
  high: numbers,
  data: z.object({ x: numbers, y: numbers }),
})
export type Band = z.infer<typeof bandSchema>

const blocksSchema = z.object({
  length: z.int(),
  /** By Politis and White's rule. */
  suggestedLength: z.int(),
  /** Of the most persistent series, from lag 1. */
  autocorrelation: z.object({ series: z.string(), values: numbers }),
  /** From shorter runs at other lengths. */
  seByLength: z.object({ estimate: z.string(), replicates: z.int(), lengths: numbers, se: z.array(maybe) }).optional(),
})
export type Blocks = z.infer<typeof blocksSchema>

/** The rows that are resampled together: all of them, or those of one value of the `by` column. */
const sampleSchema = z.object({
  group: z.string().optional(),
  rows: z.int(),
  clusters: z.int().optional(),
  failures: z.array(z.object({ reason: z.string(), count: z.int() })),
  band: bandSchema.optional(),
  blocks: blocksSchema.optional(),
})
export type SampleSummary = z.infer<typeof sampleSchema>

export const bootstrapResultSchema = z.object({
  kind: z.literal('bootstrap'),
  analysis: bootstrapAnalysisSchema,
  ...commonResultFields,
  /** Fewer than the scheme asks for while a run is under way. */
  replicates: z.int(),
  positive: z.string().optional(),
  estimates: z.array(estimateSchema),
  samples: z.array(sampleSchema),
})
export type BootstrapResult = z.infer<typeof bootstrapResultSchema>
