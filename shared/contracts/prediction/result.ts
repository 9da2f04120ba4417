import * as z from 'zod'
import { commonResultFields, maybe, numbers } from '../result-fields'
import { cellSchema } from '../table'
import { metricSchema, predictionAnalysisSchema } from './analysis'

const range = z.tuple([z.number(), z.number()])

const estimateSchema = z.object({
  error: maybe,
  se: maybe,
  /** The standard deviation of the folds' errors, which is `se` without the √K. */
  foldSpread: maybe,
  /** Splits in which the fit failed. `error` covers the others. */
  failed: z.int(),
})
export type ErrorEstimate = z.infer<typeof estimateSchema>

const bootstrapErrorsSchema = z.object({
  naive: maybe,
  outOfBag: maybe,
  e632: maybe,
  e632plus: maybe,
  optimismCorrected: maybe,
  kFold: maybe,
})
export type BootstrapErrors = z.infer<typeof bootstrapErrorsSchema>

const criteriaSchema = z.object({ cp: maybe, aic: maybe, bic: maybe })
export type Criteria = z.infer<typeof criteriaSchema>

const candidateSchema = estimateSchema.extend({
  label: z.string(),
  /** An index into `models`. */
  model: z.int(),
  /** The value of the model's parameter, if it has one. */
  value: maybe,
  trainingError: maybe,
  /** The error in each of the first repeats. */
  repeatErrors: z.array(maybe),
  bootstrap: bootstrapErrorsSchema.optional(),
  criteria: criteriaSchema.optional(),
})
export type Candidate = z.infer<typeof candidateSchema>

const modelSummarySchema = z.object({
  label: z.string(),
  parameter: z.object({ name: z.string(), title: z.string(), logScale: z.boolean() }).optional(),
  /** This model's best candidate. */
  best: z.int().nullable(),
})

const comparisonSchema = z.object({
  label: z.string(),
  against: z.string(),
  /** The mean over splits of this one's error minus the other's. */
  difference: z.number(),
  se: maybe,
  interval: range.nullable(),
  t: maybe,
  df: z.int(),
  pValue: maybe,
})
export type Comparison = z.infer<typeof comparisonSchema>

/** Thinned to a few thousand, extremes kept. `rows` count from 1, as the grid does. */
const pointsSchema = z.object({ rows: z.array(z.int()), x: numbers, y: numbers, total: z.int() })
export type Points = z.infer<typeof pointsSchema>

const heldOutSchema = z.object({
  label: z.string(),
  /** Actual (x) against predicted (y), for numbers. */
  points: pointsSchema.optional(),
  /** Counts by actual class, then by predicted class. */
  confusion: z.array(numbers).optional(),
  /** For two classes: the rates when probabilities above each threshold are called positive. */
  roc: z.object({ thresholds: numbers, sensitivity: numbers, specificity: numbers }).optional(),
  calibration: z.array(z.object({ predicted: z.number(), observed: z.number(), count: z.int() })).optional(),
})
export type HeldOut = z.infer<typeof heldOutSchema>

const diagnosticsSchema = z.object({
  residualsByFitted: pointsSchema,
  normalQuantiles: pointsSchema,
  scaleLocation: pointsSchema,
  residualsByLeverage: pointsSchema.extend({ cooksDistance: numbers }),
  /** The number of coefficients, which places the contours of Cook's distance. */
  rank: z.int(),
})
export type Diagnostics = z.infer<typeof diagnosticsSchema>

const chosenSchema = z.object({
  candidate: z.int(),
  label: z.string(),
  /** Null for a term that was left out. */
  coefficients: z.array(z.object({ name: z.string(), value: maybe })).optional(),
  /** With one numeric predictor: the data, and the fit (for two classes, the positive one's probability). */
  curve: z.object({ predictor: z.string(), x: numbers, y: numbers, data: pointsSchema }).optional(),
  diagnostics: diagnosticsSchema.optional(),
  /** Predictions for the rows of a second file. The first few are here, and all are attached. */
  newData: z
    .object({
      rows: z.int(),
      predicted: z.int(),
      scored: z.int(),
      error: maybe,
      columns: z.array(z.string()),
      preview: z.array(z.array(cellSchema)),
    })
    .optional(),
})
export type Chosen = z.infer<typeof chosenSchema>

export const predictionResultSchema = z.object({
  kind: z.literal('prediction-error'),
  analysis: predictionAnalysisSchema,
  ...commonResultFields,
  predicts: z.enum(['numbers', 'classes']),
  classes: z.array(z.string()).optional(),
  positive: z.string().optional(),
  metric: metricSchema,
  models: z.array(modelSummarySchema),
  candidates: z.array(candidateSchema),
  best: z.int(),
  oneSe: z.int(),
  /** The same prediction for every row: the training mean or class shares, or for error rates the commonest class. */
  baseline: estimateSchema.extend({ trainingError: maybe }),
  comparisons: z.array(comparisonSchema),
  nested: estimateSchema.extend({ chosen: z.array(z.object({ label: z.string(), count: z.int() })) }).optional(),
  interval: z.object({ label: z.string(), estimate: z.number(), nested: range, naive: range }).optional(),
  /** How often the chosen candidate used each predictor, where it screens or selects: the most frequent ones. */
  selection: z
    .object({
      fits: z.int(),
      everChosen: z.int(),
      predictors: z.array(z.object({ name: z.string(), count: z.int() })),
    })
    .optional(),
  splits: z.object({
    count: z.int(),
    /** For a sample of splits and of rows: times in training, 0 if unused, or -1 if held out. */
    diagram: z.object({ splits: z.array(z.int()), rows: z.array(z.int()), roles: z.array(z.array(z.int())) }),
  }),
  heldOut: heldOutSchema.optional(),
  chosen: chosenSchema.optional(),
})
export type PredictionResult = z.infer<typeof predictionResultSchema>

/** The index of the candidate that is refitted, and that the details describe. */
export function chosenCandidate({ analysis, best, oneSe }: PredictionResult): number {
  return analysis.choose === 'one-se' ? oneSe : best
}
