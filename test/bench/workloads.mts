export const bootstrap = (statistic, scheme, interval) => ({
  kind: 'bootstrap',
  statistic,
  scheme,
  intervals: [interval],
})
export const rows = (replicates) => ({ type: 'rows', replicates })
export const tenFold = (model, repeats, rest = {}) => ({
  kind: 'prediction-error',
  response: 'y',
  model,
  scheme: { type: 'k-fold', folds: 10, repeats },
  ...rest,
})
const upTo = (last, step = 1) => Array.from({ length: Math.ceil(last / step) }, (_, i) => 1 + i * step)

export const standardError = ({ estimates }) => estimates.at(-1).se
export const bestError = ({ candidates, best }) => candidates[best].error

/**
 * `data` is [rows, predictors, kind of response]. `answer` picks the figure that peers.py returns too. The two sides
 * draw different resamples, so they must agree to `within`, a share of the peer's figure.
 */
export const WORKLOADS = {
  mean: {
    data: [10_000, 1, 'number'],
    analysis: bootstrap({ type: 'mean', column: 'y' }, rows(10_000), 'bca'),
    answer: standardError,
    within: 0.04,
  },
  median: {
    data: [10_000, 1, 'number'],
    analysis: bootstrap({ type: 'median', column: 'y' }, rows(10_000), 'percentile'),
    answer: standardError,
    within: 0.04,
  },
  correlation: {
    data: [5000, 1, 'number'],
    analysis: bootstrap({ type: 'correlation', x: 'x1', y: 'y' }, rows(10_000), 'bca'),
    answer: standardError,
    within: 0.04,
  },
  coefficients: {
    data: [5000, 20, 'number'],
    analysis: bootstrap({ type: 'coefficients', response: 'y', model: { type: 'linear' } }, rows(2000), 'percentile'),
    answer: standardError,
    within: 0.08,
  },
  block: {
    data: [20_000, 1, 'series'],
    analysis: bootstrap(
      { type: 'autocorrelation', column: 'y', lag: 1 },
      { type: 'moving-block', length: 20, replicates: 5000 },
      'percentile',
    ),
    answer: standardError,
    within: 0.06,
  },
  polynomial: {
    data: [100_000, 1, 'curve'],
    analysis: tenFold({ type: 'linear', degree: upTo(10) }, 3),
    answer: bestError,
    within: 0.002,
  },
  logistic: {
    data: [50_000, 20, 'class'],
    analysis: tenFold({ type: 'logistic' }, 5),
    answer: bestError,
    within: 0.005,
  },
  lda: { data: [50_000, 20, 'class'], analysis: tenFold({ type: 'lda' }, 5), answer: bestError, within: 0.005 },
  knn: {
    data: [10_000, 10, 'class'],
    analysis: tenFold({ type: 'knn', k: upTo(25, 2) }, 1),
    answer: bestError,
    within: 0.03,
  },
  screening: {
    data: [100, 20_000, 'class'],
    analysis: tenFold({ type: 'nearest-centroid' }, 10, { screen: { keep: 100 } }),
    answer: bestError,
    within: 0.15,
  },
  lasso: { data: [20_000, 200, 'number'], analysis: tenFold({ type: 'lasso' }, 1), answer: bestError, within: 0.003 },
}
