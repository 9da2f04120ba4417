import { holdOut, tallyHeldOut } from '@engine/analyses/prediction/hold-out'
import { planPrediction } from '@engine/analyses/prediction/plan'
import { Study } from '@engine/analyses/prediction/study'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { average, expectNear, normals, range, tableOf } from '../../../support'
import { analysisOf, outcomeOf, validate } from './helpers'

const check = (arbitrary, predicate, numRuns = 12) =>
  fc.assert(fc.asyncProperty(arbitrary, predicate), { seed: 1, numRuns })
const seeds = fc.integer({ min: 1, max: 1e6 })
const noise = (rows, columns, seed) => Object.fromEntries(range(columns, (j) => [`v${j}`, normals(rows, seed + j)]))

/** Every split, with the shortcuts and by plain refits. */
function bothWays(data, fields) {
  const study = Study.of(planPrediction(tableOf(data), analysisOf(fields)).plan)
  const splits = study.splits.run(0, study.splits.count)
  const [quick, plain] = [study.shortcuts(), {}].map((shortcuts) =>
    holdOut(study.plan.problem, study.learners, splits, 0, shortcuts),
  )
  return { study, quick, plain }
}

describe.each([{ type: 'lda' }, { type: 'qda' }, { type: 'knn', k: [1, 4, 15] }])(
  'leave-one-out for $type',
  (model) => {
    const awkward = fc.record({
      seed: seeds,
      classes: fc.constantFrom(2, 3),
      tied: fc.boolean(),
      outlier: fc.boolean(),
      loneLevel: fc.constantFrom('a', 'z', undefined),
      loneClass: fc.boolean(),
    })
    test('gives what a refit without each row does', () =>
      check(
        awkward,
        async ({ seed, classes, tied, outlier, loneLevel, loneClass }) => {
          const rows = 90
          const [x, z, luck] = range(3, (j) =>
            normals(rows, seed + j).map((value) => (tied ? Math.round(2 * value) : value)),
          )
          if (outlier) x[7] = 1e6
          const g = range(rows, (i) => (i === 3 && loneLevel ? loneLevel : 'mno'[i % 3]))
          const y = range(rows, (i) =>
            i === 9 && loneClass ? 'lone' : `c${Math.abs(Math.round(z[i] + 2 * luck[i])) % classes}`,
          )
          const { quick, plain } = bothWays(
            { x, z, g, y },
            { model, metric: 'brier', scheme: { type: 'leave-one-out' } },
          )
          plain.predictions.forEach((wanted, column) => {
            const agrees = (value, i) => Object.is(value, wanted[i]) || Math.abs(value - wanted[i]) < 1e-8
            expect(quick.predictions[column].every(agrees)).toBe(true)
          })
          expect(quick.log.failures).toEqual(plain.log.failures)
        },
        25,
      ))
  },
)

describe.each([
  { type: 'linear', degree: [1, 3] },
  { type: 'forward', size: [1, 2, 9] },
  { type: 'ridge', lambda: [1, 1e-12] },
  { type: 'lasso', lambda: [0.3, 1e-12] },
])('squared errors from sums for $type', (model) => {
  const dataOf = (seed, spread, offset) => {
    const data = noise(200, 3, seed)
    const y = normals(200, seed + 3).map((luck, i) => offset + data.v0[i] - 2 * data.v1[i] + spread * luck)
    return { ...data, v2: data.v2.map((value) => value + offset), y }
  }
  const scheme = { type: 'k-fold', folds: 4 }

  test('are those of the predictions, however close the fit or far the mean', () =>
    check(fc.tuple(seeds, fc.constantFrom(1, 0.03, 1e-7), fc.constantFrom(0, 1e4)), async ([seed, spread, offset]) => {
      const { study, quick, plain } = bothWays(dataOf(seed, spread, offset), { model, scheme })
      const [got, wanted] = [quick, plain].map((run) =>
        [...tallyHeldOut(run, study.scorer).losses].filter((value, at) => at % 3 < 2 && value),
      )
      expectNear(got, wanted, 1e-9)
      if (spread === 1) expect(quick.summed).toHaveLength(8)
    }))

  test('are those of the held-out predictions that are saved', async () => {
    const data = dataOf(1, 1, 0)
    const { result, attachments } = await outcomeOf(data, { model, scheme })
    const { values } = attachments['held-out-predictions'].columns.at(-1)
    expectNear(average(data.y.map((y, i) => (y - values[i]) ** 2)), result.candidates[result.best].error, 1e-12)
  })

  test('leave a holdout the standard error of its held-out losses', async () => {
    const data = dataOf(1, 1, 0)
    const { result, attachments } = await outcomeOf(data, { model, scheme: { type: 'holdout' } })
    const { values } = attachments['held-out-predictions'].columns.at(-1)
    const losses = data.y.map((y, i) => (y - values[i]) ** 2).filter(Number.isFinite)
    const squares = losses.map((loss) => (loss - average(losses)) ** 2)
    expectNear(result.candidates[result.best].se, Math.sqrt(average(squares) / (losses.length - 1)), 1e-9)
    expect(result.baseline.se).toBeGreaterThan(0)
  })
})

describe.each([
  ['numbers', 40, 300],
  ['classes', 40, 300],
  ['classes', 300, 120],
  ['classes', 300, 12],
])('a penalised path for %s on %i × %i', (target, rows, columns) => {
  test.each(['lasso', 'ridge'])('meets the conditions for the optimum of the %s at every λ', (type) =>
    check(
      seeds,
      async (seed) => {
        const x = range(columns, (j) => normals(rows, seed + j))
        x[1] = x[1].map((value, i) => x[0][i] + 0.1 * value)
        const signal = normals(rows, seed - 1).map((luck, i) => 2 * x[0][i] - x[2][i] + luck)
        const y = target === 'numbers' ? signal : signal.map((value) => Number(value > 0))
        const data = {
          ...Object.fromEntries(x.map((values, j) => [`v${j}`, values])),
          y: target === 'numbers' ? y : y.map(String),
        }
        const study = Study.of(planPrediction(tableOf(data), analysisOf({ model: { type } })).plan)
        const fit = study.wholeFit(0)
        const { frame } = study.plan.problem
        const fitted = fit.predict({ frame, rows: study.plan.draws.population.rows })
        const spreads = x.map((values) => Math.sqrt(average(values.map((value) => value ** 2)) - average(values) ** 2))
        expect(fit.notes).toEqual([])
        let worst = 0
        for (let c = 0; c < 100; c += 3) {
          const lambda = study.sweeps[0][c]
          const residuals = y.map((value, i) => value - fitted[c][i])
          const slopes = new Float64Array(columns)
          fit.linear.coefficients[c].slopes.forEach((slope, i) => (slopes[fit.linear.used?.[i] ?? i] = slope))
          const gaps = x.map((values, j) => {
            const pull = values.reduce((total, value, i) => total + value * residuals[i], 0) / rows / spreads[j]
            if (type === 'ridge') return Math.abs(pull - lambda * slopes[j] * spreads[j])
            return slopes[j] ? Math.abs(pull - lambda * Math.sign(slopes[j])) : Math.abs(pull) - lambda
          })
          worst = Math.max(worst, Math.abs(average(residuals)), ...gaps)
        }
        expect(worst).toBeLessThan(1e-6)
      },
      2,
    ),
  )
})

test.each([1e-4, 1e-6])('a wide lasso reaches the optimum for a lone λ of %d', (lambda) => {
  const rows = 30
  const data = noise(rows, 150, 1)
  const y = normals(rows, 999).map((luck, i) => data.v0[i] + luck)
  const study = Study.of(planPrediction(tableOf({ ...data, y }), analysisOf({ model: { type: 'lasso', lambda } })).plan)
  const fit = study.wholeFit(0)
  const [fitted] = fit.predict({ frame: study.plan.problem.frame, rows: study.plan.draws.population.rows })
  const pulls = Object.values(data).map((x) => {
    const spread = Math.sqrt(average(x.map((value) => value ** 2)) - average(x) ** 2)
    return Math.abs(average(x.map((value, i) => value * (y[i] - fitted[i])))) / spread
  })
  expect(fit.notes).toEqual([])
  expect(fit.linear.columns(0).length).toBeLessThan(rows)
  expect(Math.max(...pulls)).toBeLessThan(1.001 * lambda)
  for (const j of fit.linear.columns(0)) expect(pulls[j]).toBeGreaterThan(0.999 * lambda)
})

test('a logistic ridge reaches the optimum where one outlier alone sets the slope', async () => {
  const [rows, lambda] = [200, 1e-4]
  const x = range(rows, (i) => (i ? Math.sin(i) : 1e7))
  const y = range(rows, (i) => (i % 2 ? 'no' : 'yes'))
  const { chosen } = await validate({ x, y }, { model: { type: 'ridge', lambda } })
  const [intercept, slope] = chosen.coefficients.map(({ value }) => value)
  const centred = x.map((value) => value - average(x))
  const pull = average(x.map((value, i) => centred[i] * (1 - (i % 2) - 1 / (1 + Math.exp(-intercept - slope * value)))))
  expectNear(pull / (lambda * slope * average(centred.map((value) => value ** 2))), 1, 1e-4)
})

test.each(['lasso', 'ridge'])('a λ that is listed twice changes no logistic %s', async (type) => {
  const data = noise(80, 3, 1)
  const y = normals(80, 9).map((luck, i) => (data.v0[i] + luck > 0 ? 'yes' : 'no'))
  const run = (lambda) => validate({ ...data, y }, { model: { type, lambda }, metric: 'log-loss' })
  const [twice, alone] = [await run([0.1, 0.02, 0.02, 0.005]), await run(0.005)]
  expectNear(twice.candidates[3].error, alone.candidates[0].error, 1e-6)
  expect(twice.warnings).toEqual([])
})

test('logistic regression on very wide data is refused for its columns, not for its time', async () => {
  const data = { ...noise(20, 12_000, 1), y: range(20, (i) => 'ab'[i % 2]) }
  await expect(validate(data, { model: { type: 'logistic' } })).rejects.toThrow(/12,000 columns.*choose the lasso/)
})

test('a job that would take hours is refused before it starts, with what would do instead', async () => {
  const rows = 200_000
  const data = { x: range(rows, (i) => Math.sin(i)), y: range(rows, (i) => Math.cos(i)) }
  const fields = { model: { type: 'smoothing-spline' }, scheme: { type: 'leave-one-out' } }
  await expect(validate(data, fields, { run: () => expect.unreachable() })).rejects.toThrow(/\d hours.*Use K-fold/)
})
