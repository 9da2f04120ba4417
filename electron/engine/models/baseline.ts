import { asPredictions } from './class-scores'
import { withLeverageFormula } from './leverage-formula'
import type { Fit, Model } from './model'

/** No predictors: the training mean, or the training shares of the classes, for every row. */
export const baseline: Model = {
  hasLeaveOneOut: true,
  fit(training) {
    const design = training.design()
    const byClass = training.momentsByClass(design)
    if (training.classes.length)
      return sharesFit(
        byClass.map(({ count }) => count),
        training.size,
      )
    const [
      {
        means: [mean],
      },
    ] = byClass
    return withLeverageFormula({
      ...constantFit([mean]),
      linear: { design, coefficients: [{ intercept: mean, slopes: new Float64Array() }], columns: () => [] },
      leverages: ({ rows }) => [new Float64Array(rows.length).fill(1 / training.size)],
    })
  },
}

function sharesFit(counts: number[], size: number): Fit {
  const { length } = counts
  return {
    ...constantFit(counts.map((count) => count / size)),
    leaveOneOut(_, actual) {
      const share = (row: number, c: number): number => (counts[c] - Number(actual[row] === c)) / (size - 1)
      const shares = new Float64Array(actual.length * length).map((_, at) =>
        share(Math.floor(at / length), at % length),
      )
      return [asPredictions(shares, length)]
    },
  }
}

/**
 * The baseline for error rates: one class for every row, whatever the training rows. Holding a row out makes its class
 * rarer in training, so the training majority of even classes is wrong more often than a guess, and flatters any model.
 */
export function alwaysClass(called: number): Model {
  return {
    hasLeaveOneOut: true,
    fit({ classes }) {
      const fit = constantFit(classes.map((_, c) => Number(c === called)))
      return { ...fit, leaveOneOut: fit.predict }
    },
  }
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
