import { asPredictions } from './class-scores'
import type { Fit, Model } from './model'

/** No predictors: the training mean, or the training shares of the classes, for every row. */
export const baseline: Model<unknown> = {
  hasLeverageFormula: true,
  fit(training) {
    const classes = training.classes.length
    const byClass = training.momentsByClass(training.design())
    const values = byClass.map(({ count, means }) => (classes ? count / training.size : means[0]))
    return { ...constantFit(values), leverages: ({ rows }) => [new Float64Array(rows.length).fill(1 / training.size)] }
  },
}

/**
 * The baseline for error rates: one class for every row, whatever the training rows. Holding a row out makes its class
 * rarer in training, so the training majority of even classes is wrong more often than a guess, and flatters any model.
 */
export function alwaysClass(called: number): Model<unknown> {
  return { fit: ({ classes }) => constantFit(classes.map((_, c) => Number(c === called))) }
}

/** `values` is one number, or a probability for each class. */
function constantFit(values: number[]): Fit {
  return {
    predict({ rows: { length } }) {
      const out = new Float64Array(length * values.length)
      for (let i = 0; i < out.length; i++) out[i] = values[i % values.length]
      return [asPredictions(out, values.length)]
    },
    notes: [],
  }
}
