import * as z from 'zod'
import { column, oneOrMore } from '../fields'
import { variant, type About, type Variant } from '../variant'

// The statistics that are a formula of numeric columns. An entry here is all that such a statistic needs.

const columnFields = { column: oneOrMore('Columns', ['number']) }
export const pairFields = { x: column('First column', ['number']), y: column('Second column', ['number']) }

export interface Definition<Spec> {
  /** Of the estimate. For a statistic of one column, "of" and the column follow. */
  name(spec: Spec): string
  /** In the formula language, which `x` and `y` are already written in. */
  formula(spec: Spec, x: string, y: string): string
}

type DefinitionFor<Fields extends z.ZodRawShape> = Definition<z.output<z.ZodObject<Fields>>>

function defined<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
  about: About,
  { formula, name = () => about.title }: Partial<DefinitionFor<Fields>> & Pick<DefinitionFor<Fields>, 'formula'>,
): Variant<Type, Fields> & { definition: DefinitionFor<Fields> } {
  return Object.assign(variant(type, fields, about), { definition: { name, formula } })
}

export const COLUMN_STATISTICS = [
  defined('mean', columnFields, { title: 'Mean', description: 'The average.' }, { formula: (_, x) => `mean(${x})` }),
  defined(
    'median',
    columnFields,
    { title: 'Median', description: 'The middle value, which outliers do not move.' },
    { formula: (_, x) => `median(${x})` },
  ),
  defined(
    'sd',
    columnFields,
    { title: 'Standard deviation', description: 'The spread about the mean.' },
    { formula: (_, x) => `sd(${x})` },
  ),
  defined(
    'variance',
    columnFields,
    { title: 'Variance', description: 'The square of the standard deviation.' },
    { formula: (_, x) => `var(${x})` },
  ),
  defined(
    'quantile',
    {
      ...columnFields,
      probability: z.number().min(0).max(1).default(0.75).meta({
        title: 'Probability',
        description: '0.25 is the lower quartile, and 0.9 the 90th percentile.',
      }),
    },
    { title: 'Quantile', description: 'The value below which a given share of the rows lies.' },
    {
      name: ({ probability }) => `${probability} quantile`,
      formula: ({ probability }, x) => `quantile(${x}, ${probability})`,
    },
  ),
  defined(
    'trimmed-mean',
    { ...columnFields, trim: z.number().min(0).lt(0.5).default(0.1).meta({ title: 'Share cut from each end' }) },
    { title: 'Trimmed mean', description: 'The mean without the lowest and highest values.' },
    {
      name: ({ trim }) => `${Number((100 * trim).toPrecision(10))}% trimmed mean`,
      formula: ({ trim }, x) => `trimmed_mean(${x}, ${trim})`,
    },
  ),
  defined(
    'autocorrelation',
    {
      ...columnFields,
      lag: z.int().min(1).default(1).meta({ title: 'Lag', description: 'How many steps apart the paired values are.' }),
    },
    { title: 'Autocorrelation', description: 'The correlation of a time series with its own past.' },
    { name: ({ lag }) => `Lag-${lag} autocorrelation`, formula: ({ lag }, x) => `cor(${x}, lag(${x}, ${lag}))` },
  ),
] as const

export const PAIR_STATISTICS = [
  defined(
    'min-variance-weight',
    pairFields,
    {
      title: 'Minimum-variance weight',
      description: 'The share to hold in the first of two assets for the least risk.',
    },
    {
      name: ({ x, y }) => `Weight of ${x} against ${y}`,
      // The same as (var y − cov) / (var x + var y − 2 cov), without its cancellation when the two move together.
      formula: (_, x, y) => `cov(${y}, ${y} - ${x}) / var(${y} - ${x})`,
    },
  ),
] as const

const ALL = [...COLUMN_STATISTICS, ...PAIR_STATISTICS]

export type FormulaStatistic = z.infer<(typeof ALL)[number]>

export function definitionOf({ type }: FormulaStatistic): Definition<object> {
  return ALL.filter(({ shape }) => shape.type.value === type)[0].definition
}
