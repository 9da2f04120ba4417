import * as z from 'zod'
import { ANY_COLUMN, columns, sweep } from '../fields'
import { describeVariant, variant, type About, type DescribedVariant } from '../variant'

const power = z.int().min(1).max(20)
const DEGREE = {
  title: 'Polynomial degree',
  description: 'Powers of each numeric predictor: 1 is a straight line, 2 a parabola.',
}
const degree = sweep(power, { ...DEGREE, lesson: 'training-error' }).default(1)
export const oneDegree = power.default(1).meta(DEGREE)

const lambda = sweep(z.number().min(0), {
  title: 'Penalty λ',
  description: 'Larger values shrink the coefficients more.',
  placeholder: '100 values from the data',
  example: '0.01, 0.1, 1',
}).optional()

const everyModel = {
  predictors: columns('Own predictors', ANY_COLUMN, {
    description: 'Compare sets of predictors by giving each model its own.',
    placeholder: 'Those of the analysis',
    advanced: true,
  }).optional(),
  name: z.string().min(1).optional().meta({ title: 'Name', placeholder: 'Automatic', advanced: true }),
}

export const interactions = z.array(z.array(z.string()).min(2).max(4)).optional().meta({
  title: 'Interactions',
  description: 'Products of predictors, which let the effect of one depend on another.',
  control: 'interactions',
  advanced: true,
})

const everyRegression = { interactions, ...everyModel }

export const LEAST_SQUARES: About = {
  title: 'Least squares',
  description: 'Linear or polynomial regression. The usual place to start.',
  target: 'numbers',
}

export const LOGISTIC: About = {
  title: 'Logistic regression',
  description: 'The probability of one of two classes. The usual place to start.',
  target: 'classes',
  twoClassesOnly: true,
}

/** The pickers, the engine's checks and the methods paragraph know a model only by its entry here. */
export const modelSchema = z.discriminatedUnion('type', [
  variant('linear', { degree, ...everyRegression }, LEAST_SQUARES),
  variant('logistic', { degree, ...everyRegression }, LOGISTIC),
  variant('lda', everyModel, {
    title: 'Linear discriminant analysis',
    description: 'Straight boundaries between any number of classes.',
    target: 'classes',
  }),
  variant('qda', everyModel, {
    title: 'Quadratic discriminant analysis',
    description: 'Curved boundaries. Each class needs many more rows than there are predictors.',
    target: 'classes',
  }),
  variant(
    'ridge',
    { lambda, ...everyRegression },
    {
      title: 'Ridge',
      noun: 'ridge regression',
      standardises: true,
      twoClassesOnly: true,
      description: 'Shrinks every coefficient. For many predictors that each matter a little.',
    },
  ),
  variant(
    'lasso',
    { lambda, ...everyRegression },
    {
      title: 'Lasso',
      noun: 'the lasso',
      standardises: true,
      twoClassesOnly: true,
      description: 'Shrinks some coefficients to zero. For many predictors of which a few matter.',
    },
  ),
  variant(
    'forward',
    {
      size: sweep(z.int().min(1), { title: 'Number of predictors', placeholder: '1 up to 20' }).optional(),
      ...everyRegression,
    },
    {
      title: 'Forward selection',
      lesson: 'junk-predictors',
      description: 'Least squares on predictors added one at a time.',
      target: 'numbers',
    },
  ),
  variant(
    'smoothing-spline',
    {
      df: sweep(z.number().min(2), {
        title: 'Degrees of freedom',
        lesson: 'finding-truth',
        description: '2 is a straight line; more follows the data more closely.',
        placeholder: '2 up to 20',
      }).optional(),
      ...everyModel,
    },
    {
      title: 'Smoothing spline',
      noun: 'a smoothing spline',
      description: 'A smooth curve in one numeric predictor.',
      onePredictor: true,
      target: 'numbers',
    },
  ),
  variant(
    'knn',
    {
      k: sweep(z.int().min(1), { title: 'Neighbours k', noun: 'k', placeholder: '1, 3, 5 up to 101' }).optional(),
      ...everyModel,
    },
    {
      title: 'Nearest neighbours',
      standardises: true,
      description: 'The mean or vote of the most similar rows. For few predictors and many rows.',
    },
  ),
  variant('nearest-centroid', everyModel, {
    title: 'Nearest centroid',
    standardises: true,
    description: 'The class whose average row is closest. Works with more predictors than rows.',
    lacksProbabilities: true,
    target: 'classes',
  }),
])
export type ModelSpec = z.infer<typeof modelSchema>
export type ModelType = ModelSpec['type']
export type ModelOf<Type extends ModelType> = Extract<ModelSpec, { type: Type }>

export function describeModel(spec: ModelSpec): DescribedVariant {
  return describeVariant(modelSchema, spec)
}
