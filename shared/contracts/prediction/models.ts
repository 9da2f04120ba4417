import * as z from 'zod'
import { columns, sweep } from '../fields'

export const MAX_DEGREE = 20

const degree = sweep(z.int().min(1).max(MAX_DEGREE), {
  title: 'Polynomial degree',
  lesson: 'training-error',
  description: 'Powers of each numeric predictor: 1 is a straight line, 2 a parabola.',
}).default(1)

const lambda = sweep(z.number().min(0), {
  title: 'Penalty λ',
  description: 'Larger values shrink the coefficients more.',
  placeholder: '100 values from the data',
  example: '0.01, 0.1, 1',
}).optional()

const everyModel = {
  predictors: columns('Own predictors', ['number', 'category', 'date'], {
    description: 'Compare sets of predictors by giving each model its own.',
    placeholder: 'Those of the analysis',
    advanced: true,
  }).optional(),
  name: z.string().min(1).optional().meta({ title: 'Name', placeholder: 'Automatic', advanced: true }),
}

const everyRegression = {
  interactions: z.array(z.array(z.string()).min(2).max(4)).optional().meta({
    title: 'Interactions',
    description: 'Products of predictors, which let the effect of one depend on another.',
    control: 'interactions',
    advanced: true,
  }),
  ...everyModel,
}

export const linearModelSchema = z.strictObject({ type: z.literal('linear'), degree, ...everyRegression }).meta({
  title: 'Least squares',
  description: 'Linear or polynomial regression. The usual place to start.',
  target: 'numbers',
})

export const logisticModelSchema = z.strictObject({ type: z.literal('logistic'), degree, ...everyRegression }).meta({
  title: 'Logistic regression',
  twoClassesOnly: true,
  description: 'The probability of one of two classes. The usual place to start.',
  target: 'classes',
})

export const modelSchema = z.discriminatedUnion('type', [
  linearModelSchema,
  logisticModelSchema,
  z.strictObject({ type: z.literal('lda'), ...everyModel }).meta({
    title: 'Linear discriminant analysis',
    description: 'Straight boundaries between any number of classes.',
    target: 'classes',
  }),
  z.strictObject({ type: z.literal('qda'), ...everyModel }).meta({
    title: 'Quadratic discriminant analysis',
    description: 'Curved boundaries. Each class needs many more rows than there are predictors.',
    target: 'classes',
  }),
  z.strictObject({ type: z.literal('ridge'), lambda, ...everyRegression }).meta({
    title: 'Ridge',
    twoClassesOnly: true,
    description: 'Shrinks every coefficient. For many predictors that each matter a little.',
  }),
  z.strictObject({ type: z.literal('lasso'), lambda, ...everyRegression }).meta({
    title: 'Lasso',
    twoClassesOnly: true,
    description: 'Shrinks some coefficients to zero. For many predictors of which a few matter.',
  }),
  z
    .strictObject({
      type: z.literal('forward'),
      size: sweep(z.int().min(1), { title: 'Number of predictors', placeholder: '1 up to 20' }).optional(),
      ...everyRegression,
    })
    .meta({
      title: 'Forward selection',
      lesson: 'junk-predictors',
      description: 'Least squares on predictors added one at a time.',
      target: 'numbers',
    }),
  z
    .strictObject({
      type: z.literal('smoothing-spline'),
      df: sweep(z.number().min(2), {
        title: 'Degrees of freedom',
        lesson: 'finding-truth',
        description: '2 is a straight line; more follows the data more closely.',
        placeholder: '2 up to 20',
      }).optional(),
      ...everyModel,
    })
    .meta({
      title: 'Smoothing spline',
      description: 'A smooth curve in one numeric predictor.',
      onePredictor: true,
      target: 'numbers',
    }),
  z
    .strictObject({
      type: z.literal('knn'),
      k: sweep(z.int().min(1), { title: 'Neighbours k', placeholder: '1, 3, 5 up to 101' }).optional(),
      ...everyModel,
    })
    .meta({
      title: 'Nearest neighbours',
      description: 'The mean or vote of the most similar rows. For few predictors and many rows.',
    }),
  z.strictObject({ type: z.literal('nearest-centroid'), ...everyModel }).meta({
    title: 'Nearest centroid',
    description: 'The class whose average row is closest. Works with more predictors than rows.',
    lacksProbabilities: true,
    target: 'classes',
  }),
])
export type ModelSpec = z.infer<typeof modelSchema>
export type ModelType = ModelSpec['type']
export type ModelOf<Type extends ModelType> = Extract<ModelSpec, { type: Type }>

/** The metadata of the model's schema, which the pickers and the engine's checks both go by. */
export function describeModel({ type }: Pick<ModelSpec, 'type'>): z.GlobalMeta & { title: string } {
  return { title: type, ...modelSchema.options.find(({ shape }) => shape.type.value === type)?.meta() }
}
