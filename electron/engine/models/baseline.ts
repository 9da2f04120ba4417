import { asPredictions } from './class-scores'
import type { Model } from './model'

/** No predictors: the training mean, or the training shares of the classes, for every row. */
export const baseline: Model<unknown> = {
  hasLeverageFormula: true,
  fit(training) {
    const classes = training.classes.length
    const byClass = training.momentsByClass(training.design())
    const values = byClass.map(({ count, means }) => (classes ? count / training.size : means[0]))
    return {
      predict({ rows: { length } }) {
        const out = new Float64Array(length * values.length)
        for (let i = 0; i < out.length; i++) out[i] = values[i % values.length]
        return [asPredictions(out, classes)]
      },
      notes: [],
      leverages: ({ rows }) => [new Float64Array(rows.length).fill(1 / training.size)],
    }
  },
}
