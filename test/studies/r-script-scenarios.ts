import { Random } from '@engine/math/random'
import { range, tableOf } from '../unit/support'

const AWKWARD = ['=1+1', '`q()`"\'\\', 'two\nlines', '<img src=x> 50% & more_$', 'größe 日本 😀\u202e', 'if', 'y']

const random = new Random(7)
const n = 90
const normals = () => range(n, () => random.normal())
const [a, b, c] = [normals(), normals(), normals()]
const number = a.map((x, i) => 10 + 2 * x - b[i] + x * x + random.normal())
const two = a.map((x, i) => (x + b[i] + 1.5 * random.normal() > 0 ? 'case' : 'control'))

export const table = tableOf({
  a,
  b,
  c,
  number,
  two,
  three: a.map((x) => ['low', 'mid', 'top'][Math.max(0, Math.min(2, Math.round(1 + x + 0.6 * random.normal())))]),
  site: range(n, (i) => 'xyz'[i % 3]),
  rare: range(n, (i) => (i === 5 ? 'a' : i === 9 ? 'z' : 'mn'[i % 2])),
  person: range(n, (i) => `p${(7 * i) % 20}`),
  gappy: c.map((x, i) => (i % 11 ? x : null)),
  gappySite: range(n, (i) => (i % 13 ? 'xxyz'[i % 4] : null)),
  twice: a.map((x) => 2 * x),
  constant: range(n, () => 0.1),
  whole: a.map((x) => Math.round(2 * x)),
  flag: b.map((x) => Number(x > 0)),
  price: number.map((x) => x + 20),
  day: range(n, (i) => new Date(Date.UTC(2024, 0, 1 + ((i * 7) % n)))),
  ...Object.fromEntries(AWKWARD.map((name) => [name, normals()])),
  'levels\r"': range(n, (i) => AWKWARD[i % 5]),
})

const predict = (response, model, rest = {}) => ({
  kind: 'prediction-error',
  response,
  predictors: ['a', 'b', 'site'],
  model,
  scheme: { type: 'k-fold', folds: 5 },
  ...rest,
})
const linear = { type: 'linear', degree: [1, 2, 5] }
const lambda = [0.003, 0.1, 0.02]
const split = (scheme, rest = {}) => predict('number', linear, { scheme, ...rest })
const resample = (statistic, scheme = {}, rest = {}) => ({
  kind: 'bootstrap',
  statistic,
  scheme: { type: 'rows', replicates: 300, ...scheme },
  intervals: ['percentile', 'basic', 'normal', 'bca'],
  ...rest,
})
const mean = { type: 'mean', column: 'number' }
const pair = { x: 'a', y: 'number' }
const fit = (rest = {}) => ({ type: 'coefficients', response: 'number', predictors: ['a', 'site'], ...rest })
const logistic = fit({ response: 'two', model: { type: 'logistic' } })
const formula = (text) => resample({ type: 'formula', formula: text })
const permute = (statistic, rest = {}) => ({ kind: 'permutation', statistic, permutations: 500, ...rest })

export const SCENARIOS = [
  ...[
    linear,
    { type: 'linear', degree: [1, 2], interactions: [['a', 'site']] },
    { type: 'ridge' },
    { type: 'lasso' },
    { type: 'forward' },
    { type: 'knn', k: [1, 5, 500] },
    { type: 'smoothing-spline', df: [2, 4, 8], predictors: ['a'] },
    { type: 'knn', k: [1, 4], predictors: ['whole'] },
    { type: 'lasso', lambda, predictors: ['a'] },
  ].map((model) => predict('number', model)),
  ...['lda', 'qda', 'knn', 'nearest-centroid'].flatMap((type) => ['two', 'three'].map((y) => predict(y, { type }))),
  ...['ridge', 'lasso'].map((type) => predict('two', { type, lambda }, { metric: 'log-loss' })),
  ...['rmse', 'mae', 'r2'].map((metric) => predict('number', linear, { metric })),
  ...['error-rate', 'balanced-error', 'log-loss', 'brier', 'auc'].flatMap((metric) =>
    [{ type: 'k-fold', repeats: 2 }, { type: 'holdout' }, { type: 'bootstrap', replicates: 30 }].map((scheme) =>
      predict('two', [{ type: 'logistic', degree: [1, 2] }, { type: 'lda' }], { metric, scheme, threshold: 0.4 }),
    ),
  ),
  ...['balanced-error', 'log-loss', 'brier'].map((metric) => predict('three', { type: 'qda' }, { metric })),
  split({ type: 'holdout', repeats: 3, group: 'person' }),
  split({ type: 'k-fold', group: 'person', folds: 4 }),
  split({ type: 'leave-one-out' }),
  split({ type: 'leave-one-out', group: 'person' }),
  split({ type: 'column', column: 'person' }),
  split({ type: 'rolling-origin', initial: 40, horizon: 10, gap: 2, window: 35, orderBy: 'day' }),
  split({ type: 'bootstrap', replicates: 40, group: 'person' }, { metric: 'r2' }),
  split({ type: 'holdout', repeats: 3, fraction: 0.7 }, { generator: 'r', seed: 5 }),
  split({ type: 'k-fold', folds: 7, repeats: 2 }, { generator: 'r', seed: -3 }),
  split({ type: 'k-fold', folds: 40 }, { generator: 'r' }),
  predict('number', [linear, { type: 'ridge', lambda }, { type: 'knn', k: 3 }], {
    predictors: ['a', 'twice', 'constant', 'rare', 'day'],
  }),
  predict('two', { type: 'lda' }, { predictors: ['a', 'twice', 'constant', 'site'], metric: 'brier' }),
  predict('number', linear, { predictors: ['a', 'gappy', 'gappySite'], impute: true }),
  predict('number', linear, { predictors: ['a', 'gappy'], nested: {} }),
  predict('number', linear, { predictors: ['b', 'c', 'site', ...AWKWARD], screen: { keep: 3 } }),
  predict('levels\r"', { type: 'lda', name: AWKWARD[2] }, { predictors: AWKWARD, screen: { keep: 4 } }),

  ...['mean', 'median', 'sd', 'variance', 'quantile', 'trimmed-mean', 'autocorrelation'].map((type) =>
    resample({ type, column: ['number', 'gappy'] }),
  ),
  ...['paired-difference', 'correlation', 'min-variance-weight'].map((type) => resample({ type, ...pair })),
  resample({ type: 'correlation', x: 'whole', y: 'b', method: 'spearman' }),
  resample({ type: 'proportion', column: 'levels\r"' }),
  resample({ type: 'mean', column: AWKWARD }, {}, { by: 'levels\r"' }),
  ...['mean', 'median'].map((of) => resample({ type: 'difference', column: 'number', group: 'two', of })),
  resample({ type: 'difference', column: 'site', group: 'two', of: 'proportion' }),
  resample({ type: 'auc', response: 'two', score: ['a', 'whole'] }),
  formula('mean(log(a) where a > 0 and not (site == "x")) / sd(-b^2) + round(max(abs(c)), 1)'),
  formula('sum(if(missing(gappy), 0, gappy)) / count(a where day > "2024-02-01") - min(round(b, 1))'),
  resample(fit()),
  resample(fit({ model: { type: 'linear', degree: 3, interactions: [['a', 'site']] } })),
  resample(fit({ predictors: ['a', 'twice', 'rare', 'day'] })),
  resample(fit({ predictors: undefined, lags: 2 }), { type: 'moving-block' }),
  resample(fit({ type: 'r-squared' })),
  resample(logistic),
  resample({ ...logistic, predictors: ['a', 'twice', 'person'] }),
  resample({ ...logistic, predictors: ['a', 'rare'] }),
  resample(logistic, { type: 'parametric' }),
  ...['residual', 'wild', 'parametric'].map((type) => resample(fit(), { type })),
  ...['block', 'moving-block', 'circular-block', 'stationary'].map((type) => resample(mean, { type, length: 6 })),
  resample(
    { type: 'mean', column: 'price' },
    { type: 'stationary' },
    { changes: 'log-returns', by: 'site', series: 'each-group' },
  ),
  resample(
    { type: 'formula', formula: 'mean(price - lag(price) where flag == 1)' },
    {},
    { changes: 'returns', by: 'site', series: 'each-group' },
  ),
  resample(
    { type: 'coefficients', response: 'price', predictors: ['flag'], lags: 1 },
    {},
    { changes: 'returns', by: 'two', series: 'each-group' },
  ),
  resample(mean, { cluster: 'person' }),
  resample(mean, { strata: 'site' }, { level: 0.8, intervals: ['studentized', 'bca'] }),
  resample(mean, {}, { generator: 'r', by: 'site' }),
  resample(fit(), { strata: 'rare' }, { generator: 'r', seed: 9 }),

  ...['mean', 'median'].map((of) => permute({ type: 'difference', column: 'c', group: 'two', of })),
  permute({ type: 'difference', column: 'site', group: 'two', of: 'proportion' }, { alternative: 'less' }),
  permute({ type: 'paired-difference', x: 'a', y: 'c' }),
  permute({ type: 'correlation', x: 'whole', y: 'c', method: 'spearman' }, { alternative: 'greater' }),
  permute({ type: 'slope', response: 'c', predictor: 'b' }),
]
