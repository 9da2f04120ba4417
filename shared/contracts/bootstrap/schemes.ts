import * as z from 'zod'
import { ANY_COLUMN, column, keepRowOrder } from '../fields'
import { variant } from '../variant'

const replicates = z.int().min(2).max(10_000_000).default(10_000).meta({
  title: 'Replicates',
  lesson: 'two-worlds',
  description: 'More of them steady the last digits. They do not narrow the interval.',
})

const orderBy = (advanced: boolean): z.ZodOptional<z.ZodString> =>
  column('Time order', ['number', 'date'], {
    description: 'Puts the rows in order for blocks and lags, and shows where the gaps are.',
    placeholder: 'Automatic',
    advanced,
  }).optional()

const blockFields = {
  replicates,
  length: z.int().min(1).optional().meta({
    title: 'Block length',
    lesson: 'blocks',
    description: 'Long enough to hold the dependence, and short enough to leave many blocks.',
    placeholder: 'From the data',
  }),
  orderBy: orderBy(false),
  keepRowOrder,
}

const modelFields = { replicates, orderBy: orderBy(true), keepRowOrder }

export const bootstrapSchemeSchema = z.discriminatedUnion('type', [
  variant(
    'rows',
    {
      replicates,
      cluster: column('Keep together', ANY_COLUMN, {
        description: 'Rows that share a value, such as one subject’s visits, are drawn as one cluster.',
        placeholder: 'Rows are independent',
      }).optional(),
      strata: column('Strata', ANY_COLUMN, {
        description: 'Draws within each value of this column, so that every stratum keeps its size.',
        placeholder: 'None',
        advanced: true,
      }).optional(),
      orderBy: orderBy(true),
      keepRowOrder,
    },
    { title: 'Rows', lesson: 'one-resample', description: 'Draws rows with replacement. The usual choice.' },
  ),
  variant('stationary', blockFields, {
    title: 'Stationary blocks',
    description: 'For time series. Blocks of random length, so the choice of length matters least.',
  }),
  variant('circular-block', blockFields, {
    title: 'Circular blocks',
    description: 'For time series. Blocks start anywhere and wrap round, so every row is equally likely.',
  }),
  variant('moving-block', blockFields, {
    title: 'Moving blocks',
    description: 'For time series. Blocks start anywhere; rows near the ends are drawn less often.',
  }),
  variant('block', blockFields, {
    title: 'Non-overlapping blocks',
    description: 'For time series. Cuts the series once, and draws the pieces.',
  }),
  variant('residual', modelFields, {
    title: 'Residuals',
    needsModel: true,
    description: 'For regressions. Keeps the predictors and redraws the residuals, which must have one spread.',
  }),
  variant('wild', modelFields, {
    title: 'Wild',
    needsModel: true,
    description: 'For regressions. Flips the signs of the residuals, whose spread may vary.',
  }),
  variant('parametric', modelFields, {
    title: 'Parametric',
    needsModel: true,
    description: 'For regressions. Simulates new responses from the fitted model, which must be right.',
  }),
])
export type BootstrapScheme = z.infer<typeof bootstrapSchemeSchema>
export type BootstrapSchemeType = BootstrapScheme['type']
