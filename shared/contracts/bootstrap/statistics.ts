import * as z from 'zod'
import { ANY_COLUMN, column, columns, level } from '../fields'
import { linearModelSchema, logisticModelSchema, MAX_DEGREE } from '../prediction/models'
import type { ColumnType } from '../table'

/** One column, or a list of columns that each get an estimate. */
function oneOrMore(title: string, accepts: ColumnType[]): z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]> {
  return z
    .union([z.string(), z.array(z.string()).min(1).max(200)])
    .meta({ title, description: 'Choose several to get an estimate for each.', control: 'columns', accepts })
}

const TWO_VALUES = {
  description: 'A column with two values. Filter the rows to compare two of several.',
  twoValues: true,
}

const numbers = oneOrMore('Columns', ['number'])

const pairFields = { x: column('First column', ['number']), y: column('Second column', ['number']) }

export const correlationSchema = z
  .strictObject({
    type: z.literal('correlation'),
    ...pairFields,
    method: z
      .enum(['pearson', 'spearman'])
      .default('pearson')
      .meta({
        title: 'Method',
        description: 'Spearman’s uses ranks, so outliers and curves matter less.',
        labels: { pearson: 'Pearson', spearman: 'Spearman' },
      }),
  })
  .meta({ title: 'Correlation', description: 'How closely two columns move together.' })

export const pairedDifferenceSchema = z.strictObject({ type: z.literal('paired-difference'), ...pairFields }).meta({
  title: 'Paired difference',
  description: 'The mean of the second column minus the first, such as after minus before.',
})

export const differenceFields = {
  group: column('Groups', ['category', 'number'], TWO_VALUES),
  of: z
    .enum(['mean', 'median', 'proportion'])
    .default('mean')
    .meta({ title: 'Difference in', labels: { mean: 'Means', median: 'Medians', proportion: 'Proportions' } }),
  positive: level('Level to count', 'column', {
    description: 'For a difference in proportions.',
    placeholder: 'Automatic',
    advanced: true,
  }).optional(),
}

export const DIFFERENCE_META = { title: 'Difference between groups', description: 'The second group minus the first.' }

const degree = z.int().min(1).max(MAX_DEGREE).default(1).meta({
  title: 'Polynomial degree',
  description: 'Powers of each numeric predictor: 1 is a straight line, 2 a parabola.',
})

const termFields = { degree, interactions: linearModelSchema.shape.interactions }
const linear = z.strictObject({ type: z.literal('linear'), ...termFields }).meta({ ...linearModelSchema.meta() })
const logistic = z.strictObject({ type: z.literal('logistic'), ...termFields }).meta({ ...logisticModelSchema.meta() })

const regressionFields = {
  predictors: columns('Predictors', ANY_COLUMN, { placeholder: 'Every other column' }).optional(),
  lags: z.int().min(0).max(100).default(0).meta({
    title: 'Lags of the response',
    description:
      'For a time series: this many of its own earlier values are predictors, alone unless you choose others.',
    advanced: true,
  }),
}

export const statisticSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('mean'), column: numbers }).meta({ title: 'Mean', description: 'The average.' }),
  z
    .strictObject({ type: z.literal('median'), column: numbers })
    .meta({ title: 'Median', description: 'The middle value, which outliers do not move.' }),
  z
    .strictObject({ type: z.literal('sd'), column: numbers })
    .meta({ title: 'Standard deviation', description: 'The spread about the mean.' }),
  z
    .strictObject({ type: z.literal('variance'), column: numbers })
    .meta({ title: 'Variance', description: 'The square of the standard deviation.' }),
  z
    .strictObject({
      type: z.literal('quantile'),
      column: numbers,
      probability: z.number().min(0).max(1).default(0.75).meta({
        title: 'Probability',
        description: '0.25 is the lower quartile, and 0.9 the 90th percentile.',
      }),
    })
    .meta({ title: 'Quantile', description: 'The value below which a given share of the rows lies.' }),
  z
    .strictObject({
      type: z.literal('trimmed-mean'),
      column: numbers,
      trim: z.number().min(0).lt(0.5).default(0.1).meta({ title: 'Share cut from each end' }),
    })
    .meta({ title: 'Trimmed mean', description: 'The mean without the lowest and highest values.' }),
  z
    .strictObject({
      type: z.literal('proportion'),
      column: oneOrMore('Columns', ['category', 'number']),
      of: level('Level to count', 'column', { placeholder: 'Automatic' }).optional(),
    })
    .meta({ title: 'Proportion', description: 'The share of the rows that have a level.' }),
  z
    .strictObject({
      type: z.literal('difference'),
      column: oneOrMore('Columns', ['number', 'category']),
      ...differenceFields,
    })
    .meta(DIFFERENCE_META),
  pairedDifferenceSchema,
  correlationSchema,
  z
    .strictObject({
      type: z.literal('coefficients'),
      response: column('Response', ['number', 'category'], { description: 'The column to explain.' }),
      ...regressionFields,
      model: z.discriminatedUnion('type', [linear, logistic]).prefault({ type: 'linear' }).meta({ title: 'Model' }),
      positive: level('Positive class', 'response', { placeholder: 'Automatic', target: 'classes' }).optional(),
    })
    .meta({ title: 'Regression coefficients', description: 'Of least squares or logistic regression.' }),
  z
    .strictObject({
      type: z.literal('r-squared'),
      response: column('Response', ['number'], { description: 'The column to explain.' }),
      ...regressionFields,
      model: z.discriminatedUnion('type', [linear]).prefault({ type: 'linear' }).meta({ title: 'Model' }),
    })
    .meta({ title: 'R²', description: 'The share of the variance that a least-squares fit explains.' }),
  z
    .strictObject({
      type: z.literal('auc'),
      response: column('Outcome', ['category', 'number'], TWO_VALUES),
      score: oneOrMore('Scores', ['number']),
      positive: level('Positive class', 'response', { placeholder: 'Automatic' }).optional(),
    })
    .meta({ title: 'AUC of a score', description: 'The chance that a positive row scores above a negative one.' }),
  z.strictObject({ type: z.literal('min-variance-weight'), ...pairFields }).meta({
    title: 'Minimum-variance weight',
    description: 'The share to hold in the first of two assets for the least risk.',
  }),
  z
    .strictObject({
      type: z.literal('autocorrelation'),
      column: numbers,
      lag: z.int().min(1).default(1).meta({ title: 'Lag', description: 'How many steps apart the paired values are.' }),
    })
    .meta({ title: 'Autocorrelation', description: 'The correlation of a time series with its own past.' }),
  z
    .strictObject({
      type: z.literal('formula'),
      formula: z.string().meta({
        title: 'Formula',
        description: 'Such as mean(a) / mean(b). Put a name with spaces in backticks: `body mass`.',
        control: 'formula',
      }),
    })
    .meta({ title: 'Your own formula', description: 'Arithmetic on summaries of columns.' }),
])
export type StatisticSpec = z.infer<typeof statisticSchema>
export type StatisticType = StatisticSpec['type']
export type StatisticOf<Type extends StatisticType> = Extract<StatisticSpec, { type: Type }>
