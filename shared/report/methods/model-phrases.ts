import { describeModel, type ModelSpec } from '../../contracts/prediction/models'
import type { PredictionAnalysis } from '../../contracts/prediction/analysis'
import { counted, listed, quoted } from '../../contracts/wording'
import { formatNumber } from '../format'
import { inSentence, named, type Sentences } from './phrases'

const MOST_VALUES_LISTED = 8
const STANDARDISED: ModelSpec['type'][] = ['ridge', 'lasso', 'knn', 'nearest-centroid']

/** Such as "least squares (polynomial degree 1 to 5) on “horsepower”". */
export function modelPhrase(spec: ModelSpec, common?: readonly string[]): string {
  const predictors = spec.predictors ?? common
  const products = 'interactions' in spec ? (spec.interactions ?? []) : []
  const settings = [
    parameterPhrase(spec),
    products.length &&
      `interactions ${listed(
        products.map((term) => term.map(quoted).join(' × ')),
        Infinity,
      )}`,
    STANDARDISED.includes(spec.type) && 'predictors standardised within each training set',
  ].filter(Boolean)
  return [
    inSentence(describeModel(spec).title),
    settings.length && `(${settings.join('; ')})`,
    predictors?.length && `on ${named(predictors, 'predictor')}`,
  ]
    .filter(Boolean)
    .join(' ')
}

function parameterPhrase(spec: ModelSpec): string | undefined {
  const sweep = (name: string, values?: number | number[]): string =>
    values === undefined ? `${name} from the default grid` : `${name} ${valuesPhrase([values].flat())}`
  switch (spec.type) {
    case 'linear':
    case 'logistic':
      return spec.degree === 1 ? undefined : sweep('polynomial degree', spec.degree)
    case 'ridge':
    case 'lasso':
      return sweep('penalty λ', spec.lambda)
    case 'forward':
      return sweep('number of predictors', spec.size)
    case 'smoothing-spline':
      return sweep('degrees of freedom', spec.df)
    case 'knn':
      return sweep('k', spec.k)
  }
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
}: Pick<PredictionAnalysis, 'model' | 'predictors' | 'screen' | 'impute'>): Sentences {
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
      `Within each training set, screening kept the ${counted(screen.keep, 'predictor')} most related to the response.`,
  ]
}
