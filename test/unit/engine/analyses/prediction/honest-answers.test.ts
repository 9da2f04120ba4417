import { proposalsFor } from '@engine/analyses/run-analysis'
import { mean } from '@engine/math/summaries'
import { describe, expect, test } from 'vitest'
import { codesOf, expectNear, normals, range, tableOf } from '../../../support'
import { analysisOf, errorsOf, outcomeOf, validate } from './helpers'

const coin = (rows) => range(rows, (i) => (i % 2 ? 'yes' : 'no'))

function noiseColumns(rows, columns, seed) {
  const values = normals(rows * columns, seed)
  return Object.fromEntries(range(columns, (j) => [`v${j}`, values.slice(j * rows, (j + 1) * rows)]))
}

test('screening 50 × 5,000 noise to 100 predictors averages an error near one half', async () => {
  const errors = []
  for (let seed = 0; seed < 30; seed++) {
    const fields = { model: { type: 'nearest-centroid' }, screen: { keep: 100 }, scheme: { type: 'k-fold', folds: 5 } }
    errors.push(...errorsOf(await validate({ ...noiseColumns(50, 5000, seed), y: coin(50) }, fields)))
  }
  // One data set's error has a standard deviation of about 0.09.
  expect(Math.abs(mean(errors) - 0.5)).toBeLessThan(0.05)
})

test('on noise the best of a sweep flatters, and nested cross-validation does not', async () => {
  const [lowest, nested] = [[], []]
  for (let seed = 0; seed < 40; seed++) {
    const model = range(8, (j) => ({ type: 'lda', predictors: [`v${j}`] }))
    const result = await validate(
      { ...noiseColumns(40, 8, seed), y: coin(40) },
      { model, scheme: { type: 'k-fold', folds: 5 }, nested: { folds: 4 } },
    )
    lowest.push(result.candidates[result.best].error)
    nested.push(result.nested.error)
  }
  expect(mean(lowest)).toBeLessThan(0.42)
  expect(Math.abs(mean(nested) - 0.5)).toBeLessThan(0.05)
})

test('copies of a bootstrap row stay together in tuning, so one neighbour gains nothing from them', async () => {
  const data = { ...noiseColumns(80, 2, 1), y: normals(80, 2) }
  const { nested } = await validate(data, {
    model: { type: 'knn', k: [1, 25] },
    scheme: { type: 'bootstrap', replicates: 20 },
    nested: {},
  })
  // With its own copy to lean on, k = 1 would win most of the time.
  expect(nested.chosen[0].label).toBe('k = 25')
  expect(nested.chosen[0].count).toBeGreaterThan(15)
})

test('the predictors that matter are chosen in every training set', async () => {
  const columns = noiseColumns(60, 30, 3)
  const y = columns.v4.map((value, i) => value - columns.v9[i])
  for (const fields of [
    { screen: { keep: 3 } },
    { model: { type: 'forward', size: 2 } },
    { model: { type: 'lasso', lambda: 0.2 } },
  ]) {
    const { selection } = await validate({ ...columns, y }, fields)
    expect(selection.predictors.slice(0, 2)).toEqual(
      expect.arrayContaining([
        { name: 'v4', count: 10 },
        { name: 'v9', count: 10 },
      ]),
    )
  }
})

test('the nested interval is no narrower than the naive one, and holds the true error of a plain fit', async () => {
  const x = normals(300, 1)
  const { interval } = await validate(
    { x, y: normals(300, 2).map((noise, i) => x[i] + noise) },
    { interval: { level: 0.99, repeats: 20 } },
  )
  const width = ([low, high]) => high - low
  expect(width(interval.nested)).toBeGreaterThanOrEqual(width(interval.naive) - 1e-12)
  expect(interval.nested[0]).toBeLessThan(1)
  expect(interval.nested[1]).toBeGreaterThan(1)
  // A squared normal has variance 2.
  expectNear(width(interval.naive), 2 * 2.576 * Math.sqrt(2 / 300), 0.25)
})

describe('dependent rows', () => {
  const base = { x: normals(60, 1), y: normals(60, 2) }
  const proposals = (columns, fields = {}) =>
    proposalsFor(tableOf({ ...base, ...columns }), analysisOf({ predictors: ['x'], ...fields }))

  test.each([
    [{ patient_id: range(60, (i) => i % 20) }, 'repeated-subjects'],
    [{ Subject: range(60, (i) => 'abcd'[i % 4]) }, 'repeated-subjects'],
    [{ tag: range(60, (i) => `P${i % 15}`) }, 'repeated-subjects'],
    [{ when: range(60, (i) => new Date(2020, 0, i)) }, 'time-order'],
    [{ year: range(60, (i) => 1950 + i) }, 'time-order'],
  ])('get a proposal whose every fix runs and settles it (%#)', async (columns, code) => {
    const [proposal] = proposals(columns)
    expect(proposal.code).toBe(code)
    expect(codesOf(await validate({ ...base, ...columns }, { predictors: ['x'] }))).toContain(code)
    for (const { change } of proposal.fixes) {
      expect(proposals(columns, change)).toEqual([])
      expect(codesOf(await validate({ ...base, ...columns }, { predictors: ['x'], ...change }))).not.toContain(code)
    }
  })

  test.each([{ id: range(60) }, { colour: range(60, (i) => 'abc'[i % 3]) }, { time: normals(60, 3) }])(
    'are not suspected for %#',
    (columns) => {
      expect(proposals(columns)).toEqual([])
    },
  )
})

describe('a second file', () => {
  const data = { x: range(12), g: range(12, (i) => 'ab'[i % 2]), y: range(12, (i) => 2 * i + 10 * (i % 2)) }
  const fields = { predictors: ['x', 'g'], scheme: { type: 'k-fold', folds: 3 } }

  test('is predicted by name and level, and scored where it has the response', async () => {
    const newData = tableOf({ y: [31, null, 5, 0], g: ['b', 'b', 'c', 'b'], x: [10, 1, 0, null] })
    const { result, attachments } = await outcomeOf(data, fields, { newData })
    const predicted = attachments['new-predictions'].columns.at(-1).values
    expectNear([...predicted.subarray(0, 3)], [30, 12, 5], 1e-10)
    expect(predicted[3]).toBeNaN()
    expect(result.chosen.newData).toMatchObject({ rows: 4, predicted: 3, scored: 2, error: expect.closeTo(0.5, 9) })
    expect(codesOf(result)).toEqual(expect.arrayContaining(['new-level', 'new-rows-dropped']))
  })

  test('that lacks a predictor is refused', async () => {
    await expect(outcomeOf(data, fields, { newData: tableOf({ x: [1] }) })).rejects.toThrow(/no column named “g”/)
  })
})

test('the one-standard-error rule, when chosen, picks the true degree for the refit and in tuning', async () => {
  const x = normals(400, 1)
  const y = normals(400, 2).map((noise, i) => x[i] ** 2 + noise)
  const { chosen, nested } = await validate(
    { x, y },
    { model: { type: 'linear', degree: [1, 2, 3, 4, 5] }, choose: 'one-se', nested: {} },
  )
  expect(chosen.label).toBe('degree 2')
  expect(nested.chosen).toEqual([{ label: 'degree 2', count: 10 }])
})

test('warns when a fold column splits subjects, and not when it keeps them whole', async () => {
  const data = { y: normals(40, 1), x: normals(40, 2), patient: range(40, (i) => `p${i >> 1}`) }
  const codesWith = async (foldOf) =>
    codesOf(
      await validate(
        { ...data, fold: range(40, foldOf) },
        { predictors: ['x'], scheme: { type: 'column', column: 'fold' } },
      ),
    )
  expect(await codesWith((i) => i % 2)).toContain('repeated-subjects')
  expect(await codesWith((i) => (i >> 1) % 4)).not.toContain('repeated-subjects')
})

test.each([
  ['date', (i) => new Date(Date.UTC(2024, 0, i))],
  ['year', (i) => 1900 + i],
  ['time', (i) => i / 2],
  ['quarter', (i) => `${1990 + (i >> 2)} Q${1 + (i % 4)}`],
])('rolling origin never trains on a later %s, though the newest rows come first', async (name, timeOf) => {
  const data = { y: normals(60, 1), x: normals(60, 2), [name]: range(60, timeOf) }
  const fields = { predictors: ['x'], scheme: { type: 'rolling-origin' } }
  const reversed = Object.fromEntries(Object.entries(data).map(([name, values]) => [name, values.toReversed()]))
  const result = await validate(reversed, fields)
  expectNear(errorsOf(result), errorsOf(await validate({ y: data.y, x: data.x }, fields)), 1e-10)
  expect(result.analysis.scheme.orderBy).toBe(name)
})

test('warns when the groups are visits and not subjects', async () => {
  const data = {
    y: normals(60, 1),
    x: normals(60, 2),
    subject: range(60, (i) => i >> 2),
    visit: range(60, (i) => i % 4),
  }
  const codesFor = async (group) => codesOf(await validate(data, { scheme: { type: 'k-fold', folds: 4, group } }))
  expect(await codesFor('visit')).toContain('repeated-subjects')
  expect(await codesFor('subject')).not.toContain('repeated-subjects')
})

test('warns of a backtest on a random walk, and not on its steps', async () => {
  const [steps, x] = [normals(300, 1), normals(300, 2)]
  let level = 0
  const codesFor = async (y) => codesOf(await validate({ y, x }, { scheme: { type: 'rolling-origin' } }))
  expect(await codesFor(steps.map((step) => (level += step)))).toContain('trend')
  expect(await codesFor(steps)).not.toContain('trend')
})

test('the baseline error rate is the share outside the commonest class, whatever the threshold', async () => {
  const y = range(40, (i) => (i < 24 ? 'yes' : 'no'))
  const { baseline } = await validate({ x: normals(40, 1), y }, { model: { type: 'lda' }, threshold: 0.9 })
  expect(baseline.error).toBeCloseTo(0.4, 12)
})

test.each(['error-rate', 'balanced-error'])(
  'the baseline %s of even classes is one half under leave-one-out, not 1',
  async (metric) => {
    const { baseline } = await validate(
      { x: normals(40, 1), y: coin(40) },
      { model: { type: 'lda' }, scheme: { type: 'leave-one-out' }, metric },
    )
    expect(baseline.error).toBeCloseTo(0.5, 12)
  },
)
