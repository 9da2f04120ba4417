import * as z from 'zod'
import { correlationSchema, DIFFERENCE_META, differenceFields, pairedDifferenceSchema } from '../bootstrap/statistics'
import { column, commonFields } from '../fields'
import { predictionFields } from '../prediction/analysis'
import { describeVariant, variant, type DescribedVariant } from '../variant'

const testStatisticSchema = z.discriminatedUnion('type', [
  variant(
    'difference',
    {
      column: column('Column', ['number', 'category']),
      ...differenceFields,
    },
    DIFFERENCE_META,
  ),
  pairedDifferenceSchema,
  correlationSchema,
  variant(
    'slope',
    {
      response: column('Response', ['number']),
      predictor: column('Predictor', ['number']),
    },
    { title: 'Slope', description: 'Of the least-squares line.' },
  ),
  variant('prediction-error', predictionFields, {
    title: 'Prediction error',
    noun: 'a model’s prediction error',
    description: 'Whether a model predicts better than it does when the response is shuffled.',
  }),
])
export type TestStatistic = z.infer<typeof testStatisticSchema>
export type TestStatisticOf<Type extends TestStatistic['type']> = Extract<TestStatistic, { type: Type }>

export function describeTest(statistic: TestStatistic): DescribedVariant {
  return describeVariant(testStatisticSchema, statistic)
}

const alternativeSchema = z.enum(['two-sided', 'greater', 'less'])
export type Alternative = z.infer<typeof alternativeSchema>

export const permutationAnalysisSchema = z
  .strictObject({
    kind: z.literal('permutation'),
    statistic: testStatisticSchema.meta({ title: 'Statistic' }),
    permutations: z.int().min(1).max(10_000_000).optional().meta({
      title: 'Permutations',
      description: 'When there are no more arrangements than this, every one is tried and the test is exact.',
      placeholder: '10,000, or 1,000 for a model',
    }),
    alternative: alternativeSchema.optional().meta({
      title: 'Alternative',
      description:
        'Two-sided, or for a model better than chance. Take one side only if you chose it before seeing the data.',
      placeholder: 'Automatic',
      labels: { 'two-sided': 'Two-sided', greater: 'Greater than by chance', less: 'Less than by chance' },
    }),
    seed: commonFields.seed,
    generator: commonFields.generator.meta({ ...commonFields.generator.meta(), control: 'hidden' }),
    types: commonFields.types,
  })
  .meta({ title: 'Permutation test', description: 'Could this be chance?' })
export type PermutationAnalysis = z.infer<typeof permutationAnalysisSchema>
