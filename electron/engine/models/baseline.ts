import { asPredictions } from './class-scores'
import type { Fit, Model } from './model'

/** No predictors: the training mean, or the training shares of the classes, for every row. */
export const baseline: Model<unknown> = {
  hasLeverageFormula: true,
  fit(training) {
    const classes = training.classes.length
    const design = training.design()
    const byClass = training.momentsByClass(design)
    const values = byClass.map(({ count, means }) => (classes ? count / training.size : means[0]))
    const coefficients = [{ intercept: values[0], slopes: new Float64Array() }]
    return {
      ...constantFit(values),
      linear: classes ? undefined : { design, coefficients, columns: () => [] },
      leverages: ({ rows }) => [new Float64Array(rows.length).fill(1 / training.size)],
    }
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
      const row = asPredictions(Float64Array.from(values), values.length)
      const out = new Float64Array(length * row.length).fill(row[0])
      return [row.length > 1 ? out.map((_, i) => row[i % row.length]) : out]
    },
    notes: [],
  }
}
