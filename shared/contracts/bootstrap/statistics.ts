import * as z from 'zod'
import { ANY_COLUMN, column, columns, level, oneOrMore } from '../fields'
import { interactions, LEAST_SQUARES, LOGISTIC, oneDegree } from '../prediction/models'
import { COLUMN_STATISTICS, PAIR_STATISTICS, pairFields } from './formula-statistics'
import { describeVariant, variant, type DescribedVariant } from '../variant'

const TWO_VALUES = {
  description: 'A column with two values. Filter the rows to compare two of several.',
  twoValues: true,
}

export const correlationSchema = variant(
  'correlation',
  {
    ...pairFields,
    method: z
      .enum(['pearson', 'spearman'])
      .default('pearson')
      .meta({
        title: 'Method',
        description: 'Spearman’s uses ranks, so outliers and curves matter less.',
        labels: { pearson: 'Pearson', spearman: 'Spearman' },
      }),
  },
  { title: 'Correlation', description: 'How closely two columns move together.' },
)

export const pairedDifferenceSchema = variant('paired-difference', pairFields, {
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

const termFields = { degree: oneDegree, interactions }
const linear = variant('linear', termFields, LEAST_SQUARES)
const logistic = variant('logistic', termFields, LOGISTIC)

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
  ...COLUMN_STATISTICS,
  variant(
    'proportion',
    {
      column: oneOrMore('Columns', ['category', 'number']),
      of: level('Level to count', 'column', { placeholder: 'Automatic' }).optional(),
    },
    { title: 'Proportion', description: 'The share of the rows that have a level.' },
  ),
  variant(
    'difference',
    {
      column: oneOrMore('Columns', ['number', 'category']),
      ...differenceFields,
    },
    DIFFERENCE_META,
  ),
  pairedDifferenceSchema,
  correlationSchema,
  ...PAIR_STATISTICS,
  variant(
    'coefficients',
    {
      response: column('Response', ['number', 'category'], { description: 'The column to explain.' }),
      ...regressionFields,
      model: z.discriminatedUnion('type', [linear, logistic]).prefault({ type: 'linear' }).meta({ title: 'Model' }),
      positive: level('Positive class', 'response', { placeholder: 'Automatic', target: 'classes' }).optional(),
    },
    { title: 'Regression coefficients', noun: 'coefficients', description: 'Of least squares or logistic regression.' },
  ),
  variant(
    'r-squared',
    {
      response: column('Response', ['number'], { description: 'The column to explain.' }),
      ...regressionFields,
      model: z.discriminatedUnion('type', [linear]).prefault({ type: 'linear' }).meta({ title: 'Model' }),
    },
    { title: 'R²', description: 'The share of the variance that a least-squares fit explains.' },
  ),
  variant(
    'auc',
    {
      response: column('Outcome', ['category', 'number'], TWO_VALUES),
      score: oneOrMore('Scores', ['number']),
      positive: level('Positive class', 'response', { placeholder: 'Automatic' }).optional(),
    },
    { title: 'AUC of a score', description: 'The chance that a positive row scores above a negative one.' },
  ),
  variant(
    'formula',
    {
      formula: z.string().meta({
        title: 'Formula',
        description: 'Such as mean(a) / mean(b). Put a name with spaces in backticks: `body mass`.',
        control: 'formula',
      }),
    },
    { title: 'Your own formula', description: 'Arithmetic on summaries of columns.' },
  ),
])
export type StatisticSpec = z.infer<typeof statisticSchema>
export type StatisticType = StatisticSpec['type']
export type StatisticOf<Type extends StatisticType> = Extract<StatisticSpec, { type: Type }>

export function describeStatistic(spec: StatisticSpec): DescribedVariant {
  return describeVariant(statisticSchema, spec)
}
