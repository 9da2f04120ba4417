import * as z from 'zod'
import { ANY_COLUMN, column, columns, commonFields, level } from '../fields'
import { METRICS, type MetricName } from './metrics'
import { modelSchema } from './models'
import { predictionSchemeSchema } from './schemes'

const metrics = Object.entries(METRICS)

export const metricSchema = z.enum(Object.keys(METRICS) as MetricName[]).meta({
  title: 'Metric',
  placeholder: 'Automatic',
  labels: Object.fromEntries(metrics.map(([name, { title }]) => [name, title])),
  conditions: Object.fromEntries(
    metrics.map(([name, { target, needsProbabilities }]) => [name, { target, needsProbabilities }]),
  ),
})

/** What to predict, with which models, and how to score them. */
export const predictionFields = {
  response: column('Response', ['number', 'category'], { description: 'The column to predict.' }),
  predictors: columns('Predictors', ANY_COLUMN, { placeholder: 'Every other column' }).optional(),
  model: z.union([modelSchema, z.array(modelSchema).min(1).max(12)]).meta({ title: 'Model' }),
  scheme: predictionSchemeSchema.prefault({ type: 'k-fold' }).meta({ title: 'Scheme' }),
  metric: metricSchema.optional(),
  positive: level('Positive class', 'response', {
    placeholder: 'Automatic',
    target: 'classes',
    twoClassesOnly: true,
  }).optional(),
  threshold: z.number().gt(0).lt(1).default(0.5).meta({
    title: 'Threshold',
    description: 'With two classes, a row is called positive when its probability is above this.',
    usesProbabilities: true,
    target: 'classes',
    twoClassesOnly: true,
  }),
  screen: z
    .strictObject({ keep: z.int().min(1).default(100).meta({ title: 'Predictors to keep' }) })
    .optional()
    .meta({
      title: 'Screen predictors',
      lesson: 'wrong-way',
      description: 'Keeps those most related to the response, chosen afresh in each training set.',
      advanced: true,
    }),
  impute: z.boolean().default(false).meta({
    title: 'Fill in missing predictors',
    description: 'Uses each training set’s mean or most common level, in place of dropping the row.',
    advanced: true,
  }),
}

export const predictionAnalysisSchema = z
  .strictObject({
    kind: z.literal('prediction-error'),
    ...predictionFields,
    choose: z
      .enum(['best', 'one-se'])
      .default('best')
      .meta({
        title: 'Candidate to use',
        description: 'The one that is refitted on all rows, and that tuning picks in nested cross-validation.',
        labels: { best: 'The best', 'one-se': 'The simplest within 1 SE' },
        advanced: true,
      }),
    nested: z
      .strictObject({ folds: z.int().min(2).max(100).default(10).meta({ title: 'Inner folds' }) })
      .optional()
      .meta({
        title: 'Nested cross-validation',
        description: 'The honest error of choosing the best candidate and then fitting it.',
        advanced: true,
      }),
    interval: z
      .strictObject({
        level: z.number().min(0.5).lt(1).default(0.95).meta({ title: 'Level' }),
        repeats: z.int().min(10).max(10_000).default(200).meta({ title: 'Repeats' }),
      })
      .optional()
      .meta({
        title: 'Confidence interval',
        description:
          'For the error of the fitted model, by the nested method of Bates, Hastie and Tibshirani. It needs independent rows, and a metric that averages over them, which AUC does not.',
        needsRowLosses: true,
        advanced: true,
      }),
    independentRows: z.boolean().default(false).meta({
      title: 'Rows are independent',
      description: 'Random splits are fair although a column looks like a subject or a time.',
      advanced: true,
    }),
    ...commonFields,
  })
  .meta({ title: 'Prediction error', description: 'How well will a model predict new rows?' })
export type PredictionAnalysis = z.infer<typeof predictionAnalysisSchema>
