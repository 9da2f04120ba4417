import { bestError, bootstrap, rows, standardError, tenFold } from './workloads.mts'

const eachRow = (model) => tenFold(model, 1, { scheme: { type: 'leave-one-out' } })
const folds = (data, model, within, rest = {}) => ({
  data,
  analysis: tenFold(model, 1, rest),
  answer: bestError,
  within,
})
const leftOut = (data, model, within = 1e-6) => ({ data, analysis: eachRow(model), answer: bestError, within })
const resampled = (data, statistic, scheme, interval) => ({
  data,
  analysis: bootstrap(statistic, scheme, interval),
  answer: standardError,
  within: 0.08,
})
const meanOfY = { type: 'mean', column: 'y' }

/** The other features, as in workloads.mts. peers.R has their counterparts. */
export const WIDE_WORKLOADS = {
  qda: folds([50_000, 20, 'class'], { type: 'qda' }, 0.01),
  spline: folds([20_000, 1, 'curve'], { type: 'smoothing-spline' }, 0.005),
  ridge: folds([20_000, 200, 'number'], { type: 'ridge' }, 0.03),
  'wide ridge': folds([80, 20_000, 'number'], { type: 'ridge' }, 0.1),
  'wide lasso': folds([80, 20_000, 'number'], { type: 'lasso' }, 0.3),
  'logistic ridge': folds([5000, 50, 'class'], { type: 'ridge' }, 0.03),
  'logistic lasso': folds([5000, 50, 'class'], { type: 'lasso' }, 0.03),
  forward: folds([5000, 100, 'number'], { type: 'forward' }, 0.01),
  'many levels': folds([20_000, 1, 'levels'], { type: 'linear' }, 0.005),
  nested: {
    ...folds([2000, 50, 'number'], { type: 'lasso' }, 0.02, { nested: { folds: 10 } }),
    answer: ({ nested }) => nested.error,
  },
  'leave-one-out least squares': leftOut([300_000, 20, 'number'], { type: 'linear' }),
  'leave-one-out logistic': leftOut([1000, 10, 'class'], { type: 'logistic' }),
  // MASS keeps the priors of all rows, and knn.cv their scaling, so a few rows are called differently.
  'leave-one-out lda': leftOut([20_000, 50, 'class'], { type: 'lda' }, 0.002),
  'leave-one-out qda': leftOut([20_000, 50, 'class'], { type: 'qda' }, 0.002),
  'leave-one-out knn': leftOut([10_000, 10, 'class'], { type: 'knn', k: 15 }, 0.01),
  'leave-one-out ridge': leftOut([500, 10, 'number'], { type: 'ridge' }, 0.02),
  'leave-one-out lasso': leftOut([500, 10, 'number'], { type: 'lasso' }, 0.005),
  'leave-one-out spline': leftOut([500, 1, 'curve'], { type: 'smoothing-spline' }, 0.005),
  'logistic coefficients': resampled(
    [1000, 10, 'class'],
    { type: 'coefficients', response: 'y', model: { type: 'logistic' } },
    rows(2000),
    'percentile',
  ),
  spearman: resampled(
    [5000, 1, 'number'],
    { type: 'correlation', method: 'spearman', x: 'x1', y: 'y' },
    rows(2000),
    'percentile',
  ),
  formula: resampled(
    [5000, 1, 'number'],
    { type: 'formula', formula: 'mean(abs(y)) / sd(x1)' },
    rows(10_000),
    'percentile',
  ),
  clusters: resampled([20_000, 1, 'levels'], meanOfY, { ...rows(10_000), cluster: 'group' }, 'percentile'),
  studentized: resampled([5000, 1, 'number'], meanOfY, rows(10_000), 'studentized'),
  permutations: {
    data: [5000, 1, 'class'],
    analysis: { kind: 'permutation', statistic: { type: 'difference', column: 'x1', group: 'y' } },
    answer: ({ value }) => value,
    within: 1e-6,
  },
}
