import { describeModel, type ModelSpec } from '../../contracts/prediction/models'
import type { PredictionAnalysis } from '../../contracts/prediction/analysis'
import type { DescribedVariant } from '../../contracts/variant'
import { counted, listed, quoted } from '../../contracts/wording'
import { formatNumber } from '../format'
import { joined, type Parts } from '../phrases'
import { named } from './sentences'

const MOST_VALUES_LISTED = 8

/** Such as "least squares (polynomial degree 1 to 5) on “horsepower”". */
export function modelPhrase(spec: ModelSpec, common?: readonly string[]): string {
  const { noun, standardises, fields } = describeModel(spec)
  const predictors = spec.predictors ?? common
  const products = 'interactions' in spec ? (spec.interactions ?? []) : []
  const settings = joined(
    [
      ...fields.filter(({ control }) => control === 'sweep').map(sweepPhrase),
      products.length &&
        `interactions ${listed(
          products.map((term) => term.map(quoted).join(' × ')),
          Infinity,
        )}`,
      standardises && 'predictors standardised within each training set',
    ],
    '; ',
  )
  return joined([noun, settings && `(${settings})`, predictors?.length && `on ${named(predictors, 'predictor')}`])
}

/** Nothing for a sweep that is left at its one default value. */
function sweepPhrase({ noun, value, fallback }: DescribedVariant['fields'][number]): string | undefined {
  if (value === undefined) return `${noun} from the default grid`
  return value === fallback && !Array.isArray(value) ? undefined : `${noun} ${valuesPhrase([value].flat() as number[])}`
}

function valuesPhrase(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b)
  const range = [sorted[0], sorted[sorted.length - 1]].map((end) => formatNumber(end)).join(' to ')
  if (sorted.length > 2 && sorted.every((value, i) => Number.isInteger(value) && value === sorted[0] + i)) return range
  if (sorted.length > MOST_VALUES_LISTED) return `at ${sorted.length} values from ${range}`
  return listed(
    sorted.map((value) => formatNumber(value, 6)),
    MOST_VALUES_LISTED,
  )
}

/** The models of a prediction, and what was done to their predictors. */
export function modelSentences({
  model,
  predictors,
  screen,
  impute,
}: Pick<PredictionAnalysis, 'model' | 'predictors' | 'screen' | 'impute'>): Parts {
  const specs = [model].flat()
  const shared = specs.length > 1 && specs.every((spec) => !spec.predictors) ? predictors : undefined
  const phrases = specs.map((spec) => modelPhrase(spec, shared ? undefined : predictors))
  return [
    phrases.length > 1
      ? `These models were compared on the same splits: ${phrases.join('; ')}.`
      : `The model was ${phrases[0]}.`,
    shared && `All were fitted on ${named(shared, 'predictor')}.`,
    impute && 'Missing predictors were filled in with the mean or most common level of each training set.',
    screen &&
      `Within each training set, screening kept at most ${counted(screen.keep, 'predictor')}, by strength of relation to the response.`,
  ]
}
