import { columnOf, transposeTimesVector, type Matrix } from '../math/matrix'
import { MAX_CROSSED_COLUMNS } from '../math/cross-products'
import { mean } from '../math/summaries'
import type { Design } from '../preprocessing/design'
import { Scaling } from '../preprocessing/standardise'
import type { TrainingSet } from './training-set'

/** A training set with standardised predictors, as ridge, the lasso and forward selection see it. */
export interface Standardised {
  design: Design
  scaling: Scaling
  responseMean: number
  /** Each column's covariance with the response (divisor n). */
  covariances: Float64Array
  /** All the correlations, unless there are more columns than rows, when they would outgrow the data. */
  correlations?: Matrix
  /** One column's correlations with all. */
  correlationsOf(column: number): Float64Array
  x(): Matrix
}

export function standardised(training: TrainingSet): Standardised {
  const design = training.design()
  const { width } = design
  if (width < Math.min(training.size, MAX_CROSSED_COLUMNS)) {
    const moments = training.moments(design)
    const scaling = Scaling.fromMoments(moments, width)
    const correlations = scaling.correlations(moments)
    return {
      design,
      scaling,
      responseMean: moments.means[width],
      covariances: scaling.factors.map(
        (factor, j) => (factor * moments.scatter[width * (width + 1) + j]) / moments.count,
      ),
      correlations,
      correlationsOf: (column) => columnOf(correlations, column),
      x: () => scaling.apply(training.matrix(design)),
    }
  }
  const x = training.matrix(design)
  const scaling = Scaling.of(x)
  scaling.apply(x)
  const covariancesWith = (column: Float64Array): Float64Array =>
    transposeTimesVector(
      x,
      column.map((value) => value / x.rows),
    )
  const y = training.response()
  const responseMean = mean(y)
  const known = new Map<number, Float64Array>()
  return {
    design,
    scaling,
    responseMean,
    covariances: covariancesWith(y.map((value) => value - responseMean)),
    correlationsOf(column) {
      const correlations = known.get(column) ?? covariancesWith(columnOf(x, column))
      known.set(column, correlations)
      return correlations
    },
    x: () => x,
  }
}
