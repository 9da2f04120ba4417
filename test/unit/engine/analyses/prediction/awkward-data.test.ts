import { predictionError } from '@engine/analyses/prediction/prediction-error'
import { runInline } from '@engine/analyses/runner'
import { describe, expect, test } from 'vitest'
import { codesOf, expectNear, normals, range, tableOf, warningOf } from '../../../support'
import { analysisOf, byFold, errorsOf, outcomeOf, validate } from './helpers'

const x = normals(100, 1)
const line = { x, y: normals(100, 2).map((noise, i) => noise + 2 * x[i]) }
const classes = (positives, length = 100) => range(length, (i) => (i < positives ? 'yes' : 'no'))
const logistic = { type: 'logistic' }
const noise = (rows, columns, seed) =>
  Object.fromEntries(range(columns, (j) => [`v${j}`, normals(rows, seed * columns + j)]))

describe('awkward data', () => {
  test.each([1e5, 1e6, 1e7, 1e8])(
    'a higher degree never fits worse, with an outlier of %d that has an indicator',
    async (far) => {
      const data = { x: x.with(5, far), g: range(100, (i) => Number(i === 5)), y: line.y.map((y, i) => y + x[i] ** 3) }
      const { candidates } = await validate(data, { model: { type: 'linear', degree: [1, 2, 3, 4] } })
      const errors = candidates.map(({ trainingError }) => trainingError)
      errors.slice(1).forEach((error, c) => expect(error).toBeLessThan(errors[c] * (1 + 1e-5)))
    },
  )

  test('a λ too small to choose between the exact fits to wide data is named', async () => {
    const data = { ...noise(20, 60, 1), y: normals(20, 1) }
    expect(codesOf(await validate(data, { model: { type: 'lasso', lambda: 1e-10 } }))).toContain('not-converged')
    expect(codesOf(await validate(data, { model: { type: 'lasso', lambda: 1e-3 } }))).not.toContain('not-converged')
  })

  test('a class with fewer rows than folds is named, with the folds that would do', async () => {
    const result = await validate({ x, y: classes(4) }, { model: logistic })
    expect(warningOf(result, 'rare-class').message).toMatch(/“yes”.*at most 4 folds/)
  })

  test('classes of 95 and 5 put one rare row in each of 5 folds', async () => {
    const { attachments } = await outcomeOf(
      { x, y: classes(5) },
      { model: logistic, scheme: { type: 'k-fold', folds: 5 } },
    )
    const folds = attachments['held-out-predictions'].columns[1].values
    expect([...folds.subarray(0, 5)].sort()).toEqual([1, 2, 3, 4, 5])
  })

  test('a level seen only in the held-out fold is predicted at the training mean of its indicators', async () => {
    const data = { g: ['a', 'a', 'a', 'b', 'solo'], y: [1, 2, 3, 10, 7], fold: [1, 1, 1, 1, 2] }
    const { result, attachments } = await outcomeOf(data, { predictors: ['g'], scheme: byFold })
    expectNear(attachments['held-out-predictions'].columns.at(-1).values[4], 4, 1e-12)
    expect(warningOf(result, 'unseen-level').message).toContain('“solo” of “g”')
  })

  test('perfect separation is named, and classifies without error', async () => {
    const result = await validate(
      { x: range(20, (i) => (i < 10 ? i : i + 10)), y: classes(10, 20) },
      { model: logistic, scheme: { type: 'k-fold', folds: 5 } },
    )
    expect(codesOf(result)).toContain('separation')
    expect(errorsOf(result)).toEqual([0])
  })

  test('a far outlier on the right side is not taken for separation', async () => {
    const y = line.y.map((value) => (value > 0 ? 'yes' : 'no'))
    const result = await validate({ x: [...x, 1e5], y: [...y, 'yes'] }, { model: logistic })
    expect(codesOf(result)).not.toContain('separation')
  })

  test.each([
    [{ type: 'linear' }, normals(12, 9)],
    [logistic, classes(6, 12)],
    [{ type: 'lda' }, classes(6, 12)],
  ])('more predictors than rows under %j come with the remedy', async (model, y) => {
    const result = await validate({ ...noise(12, 30, 1), y }, { model, scheme: { type: 'k-fold', folds: 3 } })
    expect(warningOf(result, 'too-many-predictors').message).toMatch(/ridge or the lasso/)
  })

  test('a predictor that is constant in one training set is left out there, by name', async () => {
    const fold = range(100, (i) => i % 5)
    const result = await validate({ ...line, fold, flat: fold.map((k, i) => (k === 0 ? i : 0.1)) }, { scheme: byFold })
    expect(warningOf(result, 'left-out').message).toMatch(/“flat” in 1 of 5 splits/)
  })

  test('a copy of a predictor changes nothing, and the later one goes', async () => {
    const result = await validate(
      { ...line, copy: x.map((value) => 3 * value + 1) },
      { model: { type: 'linear', degree: [1, 2] } },
    )
    expectNear(errorsOf(result), errorsOf(await validate(line, { model: { type: 'linear', degree: [1, 2] } })), 1e-10)
    expect(warningOf(result, 'left-out').message).toMatch(/“copy”/)
  })

  test('a singular class covariance is refused under QDA, naming the class and the predictor', async () => {
    const data = { x, dose: x.map((_, i) => (i < 50 ? 1 : i)), y: classes(50) }
    await expect(validate(data, { model: { type: 'qda' } })).rejects.toThrow(/class “yes” is singular.*“dose”.*LDA/)
    const compared = await validate(data, { model: [{ type: 'qda' }, { type: 'lda' }] })
    expect(compared.candidates[0]).toMatchObject({ error: null, failed: 10 })
    expect(compared.best).toBe(1)
  })

  test('leave-one-out by the leverage formula names a collinear predictor too', async () => {
    const result = await validate({ ...line, copy: x.map((value) => 2 * value) }, { scheme: { type: 'leave-one-out' } })
    expect(warningOf(result, 'left-out').message).toMatch(/“copy” in every split/)
  })

  test('LDA refuses a predictor that varies only between classes, as MASS::lda does', async () => {
    const dose = range(100, (i) => (i < 50 ? 0.1 : 0.7))
    const fields = { model: { type: 'lda' } }
    await expect(validate({ x, dose, y: classes(50) }, fields)).rejects.toThrow(/singular.*“dose”.*within each class/)
    const redundant = await validate({ x, copy: x, flat: dose.map(() => 1), y: classes(50) }, fields)
    expect(warningOf(redundant, 'left-out').message).toMatch(/“copy” and “flat”/)
  })

  test('with one predictor, a far outlier in training changes no neighbour', async () => {
    const fold = range(100, (i) => i % 2)
    const data = { x: [...x, -99_999_999], y: [...line.y, 0], fold: [...fold, 0] }
    const { attachments } = await outcomeOf(data, { model: { type: 'knn', k: 1 }, scheme: byFold })
    const nearest = (i) =>
      range(100)
        .filter((other) => fold[other] !== fold[i])
        .sort((a, b) => Math.abs(x[a] - x[i]) - Math.abs(x[b] - x[i]))[0]
    expect([...attachments['held-out-predictions'].columns.at(-1).values.subarray(0, 100)]).toEqual(
      range(100, (i) => line.y[nearest(i)]),
    )
  })

  test('neighbours that tie in decimals tie at any offset', async () => {
    const data = { x: [1e6 + 0.1, 1e6 + 0.3, 1e6 + 0.2, 1e6 + 0.9], y: [1, 5, 0, 0], fold: [1, 1, 2, 1] }
    const { attachments } = await outcomeOf(data, { model: { type: 'knn', k: 1 }, scheme: byFold })
    expect(attachments['held-out-predictions'].columns.at(-1).values[2]).toBe(3)
  })

  test('the positive class true matches a spreadsheet’s TRUE', async () => {
    const y = line.y.map((value) => (value > 0 ? 'TRUE' : 'FALSE'))
    expect((await validate({ x, y }, { model: logistic, positive: true })).positive).toBe('TRUE')
  })

  test.each([byFold, { type: 'leave-one-out', group: 'fold' }, { type: 'rolling-origin' }])(
    'the generator makes no difference to %j, which draws nothing',
    async (scheme) => {
      const data = { ...line, fold: range(100, (i) => i % 5) }
      const [asR, usual] = await Promise.all(['r', 'default'].map((generator) => validate(data, { scheme, generator })))
      expect(errorsOf(asR)).toEqual(errorsOf(usual))
    },
  )

  test('forward selection finds a signal in the gap between two nearly equal predictors', async () => {
    const gap = normals(100, 3)
    const y = line.y.map((value, i) => value + 5 * gap[i])
    const data = { x, twin: x.map((value, i) => value + 1e-6 * gap[i]), copy: x, idle: normals(100, 4), y }
    const selected = await validate(data, { model: { type: 'forward', size: 3 }, predictors: ['x', 'twin', 'idle'] })
    // The same span, in columns that are far from collinear.
    expectNear(errorsOf(selected), errorsOf(await validate({ x, gap, idle: data.idle, y }, {})), 1e-7)
    expectNear(errorsOf(await validate(data, { model: { type: 'forward', size: 4 } })), errorsOf(selected), 1e-7)
  })

  test('of the classes T and W, the last is positive', async () => {
    const y = line.y.map((value) => (value > 0 ? 'T' : 'W'))
    expect((await validate({ x, y }, { model: logistic })).positive).toBe('W')
  })

  test('k above the training size fails alone, or is refused if it is the only one', async () => {
    const result = await validate(line, { model: { type: 'knn', k: [3, 95] } })
    expect(result.candidates.map(({ failed }) => failed)).toEqual([0, 10])
    expect(warningOf(result, 'fit-failed').message).toMatch(/k = 95.*smaller k/)
    await expect(validate(line, { model: { type: 'knn', k: 95 } })).rejects.toThrow(/k = 95/)
  })

  test('neighbours that tie all count, whatever the order of the rows', async () => {
    const data = { x: [0.1, 0.3, 0.3, 0.2, 0.9], y: [1, 2, 6, 0, 0], fold: [1, 1, 1, 2, 1] }
    for (const order of [(v) => v, (v) => v.toReversed()]) {
      const ordered = Object.fromEntries(Object.entries(data).map(([name, values]) => [name, order(values)]))
      const { attachments } = await outcomeOf(ordered, { model: { type: 'knn', k: 1 }, scheme: byFold })
      expectNear(order([...attachments['held-out-predictions'].columns.at(-1).values])[3], 3, 1e-12)
    }
  })

  test('duplicated rows are pointed out, and chance agreement among coarse values is not', async () => {
    const data = { ...line, z: normals(100, 3) }
    const twice = Object.fromEntries(
      Object.entries(data).map(([name, values]) => [name, [...values, ...values.slice(0, 30)]]),
    )
    expect(warningOf(await validate(twice, {}), 'duplicate-rows').message).toMatch(/^30 rows/)
    const coarse = Object.fromEntries(Object.entries(data).map(([name, values]) => [name, values.map(Math.round)]))
    expect(codesOf(await validate(coarse, {}))).not.toContain('duplicate-rows')
  })

  test('a fold with one class is left out of the mean AUC, and said so', async () => {
    const data = {
      x: [1, 2, 3, 4, 1.5, 3.5, 0.5, 0.7],
      y: ['no', 'no', 'yes', 'yes', 'no', 'yes', 'no', 'no'],
      fold: [1, 2, 1, 2, 3, 3, 4, 4],
    }
    const result = await validate(data, { model: { type: 'lda' }, scheme: byFold, metric: 'auc' })
    expect(errorsOf(result)).toEqual([1])
    expect(warningOf(result, 'one-class-fold').message).toMatch(/^1 of 4 splits/)
  })

  test('predictions 1, 2, 3 for values 11, 12, 13 have an R² of −149', async () => {
    const data = { x: [1, 2, 3, 1, 2, 3], y: [1, 2, 3, 11, 12, 13] }
    const result = await validate(data, { metric: 'r2', scheme: { type: 'rolling-origin', initial: 3, horizon: 3 } })
    expectNear(errorsOf(result), -149, 1e-10)
  })

  test('on pure noise one neighbour has a .632 error near 0.316, and a .632+ error near 0.5', async () => {
    const { candidates } = await validate(
      { ...noise(300, 3, 2), y: classes(150, 300) },
      { model: { type: 'knn', k: 1 }, scheme: { type: 'bootstrap', replicates: 50 } },
    )
    const { naive, e632, e632plus } = candidates[0].bootstrap
    expectNear([naive, e632, e632plus], [0.184, 0.316, 0.5], 0.15)
  })

  test('a huge offset costs no digits', async () => {
    const whole = { x: range(100, (i) => (i * 37) % 101), y: line.y }
    const fields = { model: { type: 'linear', degree: [1, 5] } }
    expectNear(
      errorsOf(await validate({ ...whole, x: whole.x.map((value) => value + 1e9) }, fields)),
      errorsOf(await validate(whole, fields)),
      1e-6,
    )
  })

  test('NIST’s Wampler1, a quintic with every coefficient 1, is recovered', async () => {
    const data = { x: range(21), y: range(21, (i) => 1 + i + i ** 2 + i ** 3 + i ** 4 + i ** 5) }
    const { chosen } = await validate(data, { predictors: ['x'], model: { type: 'linear', degree: 5 } })
    expectNear(
      chosen.coefficients.map(({ value }) => value),
      [1, 1, 1, 1, 1, 1],
      1e-8,
    )
  })
})

describe('refusals name the cause', () => {
  const data = { ...line, g: range(100, (i) => 'abc'[i % 3]), event: classes(40) }
  test.each([
    [{ predictors: ['nope'] }, /no column named “nope”/],
    [{ predictors: ['y'] }, /“y” is the response/],
    [{ response: 'g' }, /needs numbers, but “g” holds text/],
    [{ scheme: { type: 'k-fold', folds: 101 } }, /101 folds but only 100 rows/],
    [{ scheme: { type: 'k-fold', folds: 5, group: 'g' } }, /5 folds but only 3 groups/],
    [{ scheme: { type: 'holdout', fraction: 0.001 } }, /at least 2 rows/],
    [{ scheme: { type: 'rolling-origin', initial: 99, horizon: 5 } }, /Lower the initial size/],
    [{ scheme: { type: 'bootstrap' }, generator: 'r' }, /bootstrap scheme/],
    [{ model: logistic }, /too many to be classes/],
    [{ response: 'g', model: logistic }, /needs two classes/],
    [{ response: 'event', model: logistic, positive: 'maybe' }, /“event” has no level “maybe”/],
    [{ response: 'event', model: logistic, metric: 'auc', scheme: { type: 'leave-one-out' } }, /AUC.*leave-one-out/],
    [{ response: 'event', model: { type: 'nearest-centroid' }, metric: 'brier' }, /no probabilities/],
    [{ metric: 'auc' }, /is for classes/],
    [{ model: { type: 'smoothing-spline' } }, /one numeric predictor/],
    [{ predictors: ['x'], model: { type: 'linear', interactions: [['x', 'g']] } }, /“g” is in an interaction/],
    [{ scheme: { type: 'k-fold', folds: 3, group: 'g' }, interval: {} }, /independent rows/],
  ])('%j', (fields, pattern) => expect(validate(data, fields)).rejects.toThrow(pattern))

  test('too few rows', () =>
    expect(validate({ x: [1, 2, null], y: [1, 2, 3] }, { predictors: ['x'] })).rejects.toThrow(/Too few rows.*“x”/))
})

test('columns that lie end to end, which are used in place, give what separate ones do', async () => {
  const data = { a: normals(30, 1), b: normals(30, 2), c: normals(30, 3), y: normals(30, 4) }
  const table = tableOf(data)
  const block = Float64Array.from(Object.values(data).flat())
  table.columns.forEach((column, j) => (column.values = block.subarray(30 * j, 30 * (j + 1))))
  for (const predictors of [
    ['b', 'c'],
    ['c', 'a'],
  ]) {
    const { result } = await predictionError(table, analysisOf({ predictors }), { run: runInline })
    expect(errorsOf(result)).toEqual(errorsOf(await validate(data, { predictors })))
  }
  expect([...block]).toEqual(Object.values(data).flat())
})
