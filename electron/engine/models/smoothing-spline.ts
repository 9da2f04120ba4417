import { orderOf } from '../math/order'
import { splineAt, SplineSmoother, type Knots } from '../math/smoothing-spline'
import { FitFailure, type Model } from './model'

const DEFAULT_DFS = [2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20]

export const smoothingSpline: Model = {
  parameter: {
    defaults(training) {
      const distinct = new Set(training.predictors(training.design()).toMatrix().values).size
      return DEFAULT_DFS.filter((df) => df === 2 || df <= distinct / 2)
    },
    simplest: 'lowest',
    label: (df) => `df = ${df}`,
  },
  cost: ({ rows, candidates }) => 150 * rows * candidates,
  fit(training, dfs) {
    const design = training.design()
    const knots = knotsOf(training.predictors(design).toMatrix().values, training.response())
    if (knots.x.length < 2) throw new FitFailure('the predictor is constant in the training rows')
    const smoother = new SplineSmoother(knots)
    const splines = dfs.map((df) => (df > knots.x.length ? undefined : smoother.withDegreesOfFreedom(df)))
    return {
      predict(cases) {
        const x = design.encode(cases).toMatrix().values
        return splines.map((spline) => x.map((at) => (spline ? splineAt(spline, at) : NaN)))
      },
      notes: [],
      failures: dfs.map((df, c) =>
        splines[c]
          ? undefined
          : `df = ${df} is more than the predictor has distinct values in training; use a lower df`,
      ),
    }
  },
}

function knotsOf(x: Float64Array, y: Float64Array): Knots {
  const knots = { x: new Float64Array(x.length), counts: new Float64Array(x.length), y: new Float64Array(x.length) }
  let last = -1
  for (const row of orderOf(x)) {
    if (last < 0 || x[row] !== knots.x[last]) knots.x[++last] = x[row]
    knots.y[last] += (y[row] - knots.y[last]) / ++knots.counts[last]
  }
  return {
    x: knots.x.subarray(0, last + 1),
    counts: knots.counts.subarray(0, last + 1),
    y: knots.y.subarray(0, last + 1),
  }
}
