import * as z from 'zod'
import { ANY_COLUMN, column, keepRowOrder } from '../fields'
import { variant } from '../variant'

const repeats = z.int().min(1).max(100_000).default(1).meta({
  title: 'Repeats',
  description: 'Averaging over fresh random splits steadies the estimate.',
})

const group = column('Keep together', ANY_COLUMN, {
  description: 'Rows that share a value, such as one subject’s visits, stay on one side of every split.',
  placeholder: 'Rows are independent',
}).optional()

const stratify = z.boolean().optional().meta({
  title: 'Stratify',
  description: 'Gives every fold the same mix of classes, or of low and high responses. On by default for classes.',
  advanced: true,
})

export const predictionSchemeSchema = z.discriminatedUnion('type', [
  variant(
    'k-fold',
    {
      folds: z.int().min(2).default(10).meta({ title: 'Folds' }),
      repeats,
      group,
      stratify,
    },
    { title: 'K-fold', lesson: 'k-fold', description: 'Each fold is held out in turn. The usual choice.' },
  ),
  variant(
    'leave-one-out',
    { group },
    {
      title: 'Leave-one-out',
      lesson: 'leverage',
      description: 'Each row is held out in turn. Nothing is random.',
    },
  ),
  variant(
    'holdout',
    {
      fraction: z.number().gt(0).lt(1).default(0.5).meta({ title: 'Fraction that trains' }),
      repeats,
      group,
      stratify,
    },
    {
      title: 'Holdout',
      lesson: 'one-split',
      description: 'One random part trains and the rest tests. Noisy unless repeated.',
    },
  ),
  variant(
    'column',
    { column: column('Fold column', ANY_COLUMN) },
    {
      title: 'Folds from a column',
      description: 'Each value of the column is held out in turn.',
    },
  ),
  variant(
    'rolling-origin',
    {
      orderBy: column('Time order', ['number', 'date'], { placeholder: 'Automatic' }).optional(),
      keepRowOrder,
      initial: z.int().min(2).optional().meta({ title: 'First training rows', placeholder: 'Half' }),
      horizon: z.int().min(1).optional().meta({ title: 'Rows tested each time', placeholder: 'A tenth of the rest' }),
      gap: z.int().min(0).default(0).meta({
        title: 'Gap',
        description: 'Rows skipped between training and testing.',
        advanced: true,
      }),
      window: z.int().min(2).optional().meta({
        title: 'Window',
        description: 'Train on only this many of the latest rows.',
        placeholder: 'All earlier rows',
        advanced: true,
      }),
    },
    { title: 'Rolling origin', description: 'Trains on the past and tests on what follows. For time series.' },
  ),
  variant(
    'bootstrap',
    {
      replicates: z.int().min(2).max(1_000_000).default(200).meta({ title: 'Replicates' }),
      group,
    },
    {
      title: 'Bootstrap',
      lesson: 'flattery',
      description: 'Out-of-bag, .632, .632+ and optimism-corrected error, beside K-fold.',
    },
  ),
])
export type PredictionScheme = z.infer<typeof predictionSchemeSchema>
export type SchemeType = PredictionScheme['type']
export type SchemeOf<Type extends SchemeType> = Extract<PredictionScheme, { type: Type }>
