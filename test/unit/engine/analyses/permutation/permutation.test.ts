import { arrangerOf } from '@engine/analyses/permutation/arrangements'
import { permutationTest } from '@engine/analyses/permutation/permutation'
import { runAnalysis } from '@engine/analyses/run-analysis'
import { runInline } from '@engine/analyses/runner'
import { Purpose, Random } from '@engine/math/random'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { resultSchema } from '@shared/contracts/result'
import { describe, expect, it } from 'vitest'
import { autoregressive, codesOf, range, tableOf } from '../../../support'

async function permute(data, statistic, rest = {}) {
  const analysis = parseAnalysis({ kind: 'permutation', statistic, ...rest })
  return resultSchema.parse((await permutationTest(tableOf(data), analysis, { run: runInline })).result)
}

const groups = {
  y: [1.1, 2.3, 0.7, 3.1, 2.3, 1.9, 0.4, 2.8, 2.9, 3.3, 2.3, 4.4],
  g: range(12, (i) => (i < 8 ? 'a' : 'b')),
}
const pairs = { x: groups.y.slice(0, 7), y: [2.0, 2.1, 1.5, 3.9, 2.9, 1.2, 0.6] }
const difference = { type: 'difference', column: 'y', group: 'g' }
const correlation = { type: 'correlation', x: 'x', y: 'y' }

it.each([
  [groups, difference, 'two-sided', 1.4, 0.04040404040404041],
  [groups, difference, 'greater', 1.4, 0.020202020202020204],
  [groups, difference, 'less', 1.4, 0.9858585858585859],
  [{ ...groups, g: range(12, (i) => (i < 8 ? 'b' : 'a')) }, difference, 'less', -1.4, 0.020202020202020204],
  [{ ...groups, y: groups.y.map((value) => value + 1e6) }, difference, 'greater', 1.4, 0.020202020202020204],
  [groups, { ...difference, of: 'median' }, 'two-sided', 1, 0.03636363636363636],
  [pairs, { type: 'paired-difference', x: 'x', y: 'y' }, 'two-sided', 2.4 / 7, 0.203125],
  [pairs, correlation, 'two-sided', 0.8371414557008958, 0.01904761904761905],
  [pairs, { ...correlation, method: 'spearman' }, 'two-sided', 0.8829187134416479, 0.01507936507936508],
  [pairs, { type: 'slope', response: 'y', predictor: 'x' }, 'two-sided', 0.9400693412580482, 0.01904761904761905],
])('exact test %# agrees with SciPy’s permutation_test', async (data, statistic, alternative, value, pValue) => {
  const result = await permute(data, statistic, { alternative })
  expect(result.exact).toBe(true)
  expect(result.value).toBeCloseTo(value, 8)
  expect(result.pValue).toBeCloseTo(pValue, 12)
})

it('is Fisher’s exact test for proportions', async () => {
  const tea = { y: ['yes', 'no', 'no', 'no', 'yes', 'yes', 'yes', 'no'], g: range(8, (i) => (i < 4 ? 'a' : 'b')) }
  expect((await permute(tea, { ...difference, of: 'proportion' }, { alternative: 'greater' })).pValue).toBeCloseTo(
    17 / 70,
    12,
  )
})

it('counts the observed arrangement among random ones', async () => {
  const result = await permute({ x: range(30), y: range(30) }, correlation, { permutations: 999 })
  expect(result).toMatchObject({ exact: false, pValue: 2 / 1000 })
})

it('gives constant values a p-value of 1, and warns when no p-value could be small', async () => {
  const result = await permute({ y: [0.1, 0.1, 0.1, 0.1], g: ['a', 'a', 'b', 'b'] }, difference)
  expect(result.pValue).toBe(1)
  expect(codesOf(result)).toEqual(['few-arrangements'])
})

it.each([
  { kind: 'order', rows: 4 },
  { kind: 'signs', rows: 4 },
  { kind: 'shift', rows: 4 },
  { kind: 'subset', rows: 7, chosen: 3 },
])('lists each $kind once, and draws each equally often', (shuffle) => {
  const { total, nth, draw } = arrangerOf(shuffle)
  const keyOf = (arrangement) => String(shuffle.chosen ? arrangement.slice(0, shuffle.chosen).sort() : arrangement)
  const seen = new Map(range(total, (index) => [keyOf(nth(index)), 0]))
  for (let i = 0; i < 1000 * total; i++) {
    const key = keyOf(draw(new Random(1, i)))
    seen.set(key, seen.get(key) + 1)
  }
  expect(seen.size).toBe(total)
  for (const count of seen.values()) expect(Math.abs(count - 1000)).toBeLessThan(4 * Math.sqrt(1000))
})

describe('a model’s error', () => {
  const noise = autoregressive(400, 0).slice(10)
  const data = { x: noise.slice(0, 40), y: noise.slice(40, 80) }
  const fields = { response: 'y', predictors: ['x'], model: { type: 'linear', degree: [1, 2, 3] } }
  const test = (columns, changes, permutations = 99) =>
    permute(columns, { type: 'prediction-error', ...fields, ...changes }, { permutations })

  it('is, in each permutation, what a whole prediction analysis of the shuffled data chooses', async () => {
    const lasso = { ...fields, model: { type: 'lasso' }, scheme: { type: 'k-fold', folds: 4, stratify: true } }
    const analysis = parseAnalysis({
      kind: 'permutation',
      statistic: { type: 'prediction-error', ...lasso },
      permutations: 3,
    })
    const { attachments } = await permutationTest(tableOf(data), analysis, { run: runInline })
    for (const i of range(3)) {
      const order = arrangerOf({ kind: 'order', rows: 40 }).draw(new Random(1, i, Purpose.permutation))
      const shuffled = tableOf({ ...data, y: Array.from(order, (row) => data.y[row]) })
      const { result } = await runAnalysis(shuffled, parseAnalysis({ kind: 'prediction-error', ...lasso }), {
        run: runInline,
      })
      expect(attachments.permutations.columns[0].values[i]).toBeCloseTo(result.candidates[result.best].error, 10)
    }
  })

  it.each([
    ['mse', 'less'],
    ['r2', 'greater'],
  ])('beats chance by %s when there is a signal', async (metric, alternative) => {
    const result = await test({ ...data, y: data.y.map((y, i) => y + 3 * data.x[i]) }, { metric })
    expect(result).toMatchObject({ pValue: 0.01, analysis: { alternative } })
  })

  it('moves the responses of whole groups when each group has one', async () => {
    const id = range(40, (i) => i % 4)
    const result = await test(
      { ...data, id, y: id.map((i) => data.y[i]) },
      { scheme: { type: 'leave-one-out', group: 'id' } },
    )
    expect(result).toMatchObject({ exact: true, arrangements: { valid: 24 } })
  })

  it('otherwise shuffles within groups, so that what only tells groups apart is no evidence', async () => {
    const id = range(40, (i) => i % 8)
    const columns = { id, x: id, y: data.y.map((y, i) => y + id[i]) }
    expect((await test(columns, { scheme: { type: 'leave-one-out', group: 'id' } }, 19)).pValue).toBe(1)
  })

  it('shifts a time series round', async () => {
    expect(await test(data, { scheme: { type: 'rolling-origin' } })).toMatchObject({
      exact: true,
      arrangements: { valid: 40 },
    })
  })
})

it('warns that the rows of one subject are not independent', async () => {
  const data = { y: autoregressive(40, 0), g: range(40, (i) => 'ab'[i % 2]) }
  const codesWith = async (subjectOf) => codesOf(await permute({ ...data, patient: range(40, subjectOf) }, difference))
  expect(await codesWith((i) => `p${i % 20}`)).toContain('repeated-subjects')
  expect(await codesWith((i) => `p${i}`)).not.toContain('repeated-subjects')
})

it('warns when both columns follow their own past, and not when one is free of it', async () => {
  const [year, x] = [range(200, (i) => 1800 + i), autoregressive(200, 0.9)]
  const codesWith = async (y) => codesOf(await permute({ year, x, y }, correlation, { permutations: 99 }))
  expect(await codesWith(x.toReversed())).toContain('autocorrelated')
  expect(await codesWith(autoregressive(200, 0))).toEqual([])
})
