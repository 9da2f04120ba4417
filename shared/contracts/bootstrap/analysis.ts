import * as z from 'zod'
import { column, commonFields } from '../fields'
import { INTERVAL_TITLES, type IntervalName } from './intervals'
import { bootstrapSchemeSchema } from './schemes'
import { statisticSchema } from './statistics'

export const intervalNameSchema = z
  .enum(Object.keys(INTERVAL_TITLES) as IntervalName[])
  .meta({ labels: INTERVAL_TITLES })

export const bootstrapAnalysisSchema = z
  .strictObject({
    kind: z.literal('bootstrap'),
    statistic: statisticSchema.meta({ title: 'Statistic' }),
    by: column('Split by', ['category', 'number'], {
      description: 'Repeats the analysis for each value of this column.',
      placeholder: 'All rows together',
    }).optional(),
    scheme: bootstrapSchemeSchema.prefault({ type: 'rows' }).meta({ title: 'Scheme' }),
    level: z.number().min(0.01).max(0.999999).default(0.95).meta({ title: 'Confidence level' }),
    intervals: z.array(intervalNameSchema).min(1).optional().meta({
      title: 'Intervals',
      lesson: 'coverage',
      description:
        'BCa corrects for bias and skew. Studentized usually covers best in small samples, but not for quantiles.',
      placeholder: 'Percentile and BCa',
    }),
    changes: z
      .enum(['differences', 'returns', 'log-returns'])
      .optional()
      .meta({
        title: 'Use changes',
        description: 'For a series that trends or wanders: replaces each numeric column by its change in one step.',
        placeholder: 'The values themselves',
        labels: { differences: 'Differences', returns: 'Returns', 'log-returns': 'Log returns' },
        advanced: true,
      }),
    series: z
      .enum(['one', 'each-group'])
      .optional()
      .meta({
        title: 'Series',
        description:
          'For lags and changes: whether groups and strata label the rows of one series, as weekdays do, or are separate series, as firms are.',
        placeholder: 'Automatic',
        labels: { one: 'One', 'each-group': 'Each group' },
        advanced: true,
      }),
    ...commonFields,
  })
  .meta({ title: 'Bootstrap', description: 'How sure is an estimate?' })
export type BootstrapAnalysis = z.infer<typeof bootstrapAnalysisSchema>
