import { describe, expect, test } from 'vitest'
import { codesOf, expectNear, range } from '../../../support'
import { byFold, errorsOf, validate } from './helpers'
import { expected, tall, wide } from './r-fixture.json'

const all = ['a', 'b', 'c', 'g']
const event = { response: 'event', metric: 'log-loss' }
const wideEvent = { ...event, types: { event: 'category' } }
const onTall = (fields) => validate(tall, { predictors: all, scheme: byFold, ...fields })
const onWide = (fields) => validate(wide, { predictors: range(45, (j) => `x${j + 1}`), scheme: byFold, ...fields })

describe('cross-validated errors agree with R', () => {
  test.each([
    ['polynomial', onTall, { predictors: ['a', 'b', 'g'], model: { type: 'linear', degree: [1, 2, 3] } }, 1e-10],
    [
      'interaction',
      onTall,
      {
        predictors: ['a', 'b', 'g'],
        model: {
          type: 'linear',
          interactions: [
            ['a', 'g'],
            ['a', 'b'],
          ],
        },
      },
      1e-10,
    ],
    ['logistic', onTall, { ...event, predictors: ['a', 'g'], model: { type: 'logistic', degree: [1, 2] } }, 1e-8],
    [
      'lda',
      onTall,
      { response: 'kind', predictors: ['a', 'b', 'c'], model: { type: 'lda' }, metric: 'log-loss' },
      1e-10,
    ],
    [
      'qdaBrier',
      onTall,
      { response: 'kind', predictors: ['a', 'b', 'c'], model: { type: 'qda' }, metric: 'brier' },
      1e-10,
    ],
    ['ridge', onTall, { model: { type: 'ridge', lambda: [5, 0.1] } }, 1e-10],
    ['wideRidge', onWide, { model: { type: 'ridge', lambda: [5, 0.1] } }, 1e-10],
    ['lasso', onTall, { model: { type: 'lasso', lambda: [1, 0.2, 0.01] } }, 1e-6],
    ['wideLasso', onWide, { model: { type: 'lasso', lambda: [0.5, 0.1, 0.03] } }, 1e-5],
    ['logisticLasso', onTall, { ...event, model: { type: 'lasso', lambda: [0.1, 0.02, 0.001] } }, 1e-6],
    ['logisticRidge', onTall, { ...event, model: { type: 'ridge', lambda: [1, 0.01] } }, 1e-7],
    ['wideLogisticLasso', onWide, { ...wideEvent, model: { type: 'lasso', lambda: [0.2, 0.05] } }, 1e-5],
    ['wideLogisticRidge', onWide, { ...wideEvent, model: { type: 'ridge', lambda: [2, 0.1] } }, 1e-7],
    ['forward', onTall, { model: { type: 'forward', size: [1, 2, 3, 4] } }, 1e-10],
    ['knnClasses', onTall, { response: 'event', model: { type: 'knn', k: [1, 7] } }, 1e-12],
    ['knnNumbers', onTall, { model: { type: 'knn', k: [1, 6] } }, 1e-12],
    ['centroid', onTall, { response: 'kind', model: { type: 'nearest-centroid' } }, 1e-12],
    ['screened', onWide, { screen: { keep: 4 } }, 1e-10],
    ['imputed', onTall, { predictors: ['a', 'gappy'], impute: true }, 1e-10],
    [
      'rolling',
      onTall,
      {
        predictors: ['b'],
        scheme: { type: 'rolling-origin', initial: 40, horizon: 8, gap: 2, window: 30, orderBy: 'c' },
      },
      1e-10,
    ],
    [
      'rHoldout',
      onTall,
      { predictors: ['a'], scheme: { type: 'holdout', fraction: 0.7, repeats: 3 }, seed: 7, generator: 'r' },
      1e-10,
    ],
  ])('%s', async (name, run, fields, tolerance) => {
    expectNear(errorsOf(await run(fields)), expected[name], tolerance)
  })

  test.each(['ridge', 'lasso'])('%s with no penalty is the plain fit', async (type) => {
    const model = { type, lambda: [1, 0] }
    expectNear(errorsOf(await onTall({ predictors: ['a', 'b'], model }))[1], expected.metrics.mse[0], 1e-7)
    expectNear(errorsOf(await onTall({ ...event, predictors: ['a', 'g'], model }))[1], expected.logistic[0], 1e-6)
  })

  test('smoothing spline, with tied x', async () => {
    // R rounds halves to even.
    const a = tall.a.map((value) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value)))
    const result = await validate(
      { ...tall, a },
      { predictors: ['a'], scheme: byFold, model: { type: 'smoothing-spline', df: [2.5, 5, 15] } },
    )
    expectNear(errorsOf(result), expected.spline, 1e-7)
  })

  test('nested cross-validation, tuned on the remaining folds', async () => {
    const { nested } = await onTall({ predictors: ['a'], model: { type: 'linear', degree: [1, 2, 3, 4] }, nested: {} })
    expectNear(nested.error, expected.nested, 1e-10)
  })

  test('cv.glm’s folds, and its change of K', async () => {
    const results = await Promise.all(
      [7, 20].map((folds) =>
        onTall({ predictors: ['a'], scheme: { type: 'k-fold', folds }, seed: -3, generator: 'r' }),
      ),
    )
    expectNear(results.flatMap(errorsOf), expected.rFolds, 1e-10)
    expect(results.map((result) => codesOf(result).includes('folds-changed'))).toEqual([false, true])
  })
})

describe('metrics and their standard errors agree with R', () => {
  test.each(Object.entries(expected.metrics))('%s', async (metric, wanted) => {
    const [{ error, se }] = (await onTall({ predictors: ['a', 'b'], metric })).candidates
    expectNear([error, se], wanted, 1e-10)
  })

  test.each(Object.entries(expected.classMetrics))('%s', async (metric, wanted) => {
    const result = await onTall({
      ...event,
      predictors: ['a', 'b'],
      model: { type: 'logistic' },
      metric,
      threshold: 0.3,
    })
    expectNear([result.candidates[0].error, result.candidates[0].se], wanted, 1e-8)
    expect(result.positive).toBe('case')
    expect(result.heldOut.confusion).toEqual(expected.confusion)
  })

  test('the baseline, and the corrected resampled t-test', async () => {
    expectNear((await onTall({})).baseline.error, expected.baseline, 1e-12)
    const model = [
      { type: 'linear', predictors: ['a'] },
      { type: 'linear', predictors: ['a', 'b'] },
    ]
    const { comparisons } = await validate({ ...tall, fold: range(90, (i) => i % 5) }, { model, scheme: byFold })
    expect(comparisons[0]).toMatchObject({ label: 'Least squares on a and b', against: 'Least squares on a', df: 4 })
    expectNear([comparisons[0].difference, comparisons[0].se, comparisons[0].pValue], expected.paired, 1e-9)
  })
})

describe('the chosen model agrees with R', () => {
  test('lm’s coefficients, criteria and diagnostics', async () => {
    const { chosen, candidates } = await onTall({ predictors: ['a', 'g', 'b'], model: { type: 'linear', degree: 2 } })
    const { coefficients, cp, aic, bic, standardised, cook, quantiles } = expected.whole
    expect(chosen.coefficients.map(({ name }) => name)).toEqual(['(Intercept)', 'a', 'a^2', 'g: q', 'g: r', 'b', 'b^2'])
    expectNear(
      chosen.coefficients.map(({ value }) => value),
      coefficients,
      1e-9,
    )
    expectNear(Object.values(candidates[0].criteria), [cp, aic, bic], 1e-10)
    const { residualsByLeverage, normalQuantiles } = chosen.diagnostics
    expectNear(residualsByLeverage.y, standardised, 1e-8)
    expectNear(residualsByLeverage.cooksDistance, cook, 1e-8)
    expectNear(normalQuantiles.x, quantiles, 1e-10)
    expectNear(
      normalQuantiles.y,
      normalQuantiles.rows.map((row) => standardised[row - 1]),
      1e-8,
    )
  })

  test('glm’s coefficients, for the positive class', async () => {
    const { chosen } = await onTall({ ...event, predictors: ['a', 'b'], model: { type: 'logistic' } })
    expectNear(
      chosen.coefficients.map(({ value }) => value),
      expected.logOdds,
      1e-9,
    )
  })
})
