import { columnOf, type Matrix } from '../math/matrix'
import { MAX_CROSSED_COLUMNS } from '../math/rows'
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

/** From summed cross-products where the data are tall, else from passes over the rows. */
export function standardised(training: TrainingSet): Standardised {
  const design = training.design()
  const { width } = design
  if (width >= Math.min(training.size, MAX_CROSSED_COLUMNS)) return standardisedByPasses(training, design)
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
    x: () => scaling.apply(training.predictors(design)),
  }
}

function standardisedByPasses(training: TrainingSet, design: Design): Standardised {
  const x = training.predictors(design)
  const scaling = Scaling.of(x)
  const covariancesWith = (values: Float64Array, centre: number, factor: number): Float64Array => {
    const sums = x.totals(
      values.map((value) => ((value - centre) * factor) / x.count),
      scaling.means,
    )
    return sums.map((total, j) => total * scaling.factors[j])
  }
  const y = training.response()
  const responseMean = mean(y)
  const known = new Map<number, Float64Array>()
  return {
    design,
    scaling,
    responseMean,
    covariances: covariancesWith(y, responseMean, 1),
    correlationsOf(column) {
      const correlations =
        known.get(column) ??
        covariancesWith(x.toMatrix([column]).values, scaling.means[column], scaling.factors[column])
      known.set(column, correlations)
      return correlations
    },
    x: () => scaling.apply(x),
  }
}
