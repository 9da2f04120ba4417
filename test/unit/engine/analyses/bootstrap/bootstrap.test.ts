import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import fixture from './boot-fixture.json'
import { autoregressive, expectNear, range } from '../../../support'
import { boot, formula, meanOf, outcomeOf } from './helpers'

const { data } = fixture
const ALL = ['percentile', 'basic', 'normal', 'bca', 'studentized']
const regression = { type: 'coefficients', response: 'y', predictors: ['x', 'z'] }
const field = ({ estimates }, read) => estimates.map(read)

describe('with R’s generator', () => {
  it.each(fixture.cases)('$statistic.type agrees with boot::boot', async ({ statistic, ...wanted }) => {
    const result = await boot(data, statistic, { generator: 'r', scheme: { replicates: 300 } })
    expectNear(
      field(result, (one) => one.value),
      wanted.value,
      1e-9,
    )
    expectNear(
      field(result, (one) => one.se),
      wanted.se,
      1e-7,
    )
    expectNear(
      field(result, (one) => one.bias),
      wanted.bias,
      1e-5,
    )
    expectNear(
      field(result, (one) => one.intervals.percentile[0]),
      wanted.low,
      1e-6,
    )
    field(result, (one, i) => expect(one.jackknife.se).toBeCloseTo(wanted.jackknifeSe[i], 5))
  })

  it('gives each interval as R computes it', async () => {
    const { estimates } = await boot(data, meanOf('z'), { generator: 'r', level: 0.9, intervals: ALL })
    for (const name of ALL) expectNear(estimates[0].intervals[name], fixture.intervals[name], 1e-9)
  })

  it.each([
    [{ type: 'wild' }, /wild/],
    [{ type: 'stationary' }, /stationary/],
    [{ cluster: 'k' }, /clusters/],
  ])('refuses %o by name', (scheme, name) =>
    expect(boot(data, regression, { generator: 'r', scheme })).rejects.toThrow(name),
  )
})

describe('regression', () => {
  it.each([
    ['wild', 'wild'],
    ['residual', 'residual'],
    ['parametric', 'textbook'],
  ])('the %s scheme tends to its closed form', async (type, form) => {
    const result = await boot(data, regression, { scheme: { type, replicates: 20_000 } })
    expectNear(
      field(result, (one) => one.se),
      fixture.regression[form],
      0.02,
    )
    expectNear(
      field(result, (one) => one.textbookSe),
      fixture.regression.textbook,
      1e-9,
    )
  })

  it('gives glm’s standard errors and odds ratios for logistic regression', async () => {
    const statistic = { ...regression, response: 'sick', model: { type: 'logistic' } }
    const result = await boot(data, statistic, { scheme: { type: 'parametric', replicates: 300 } })
    expect(result.positive).toBe('yes')
    expectNear(
      field(result, (one) => one.textbookSe),
      fixture.regression.logistic,
      1e-5,
    )
    expectNear(
      field(result, (one) => one.oddsRatio.value),
      fixture.cases.at(-1).value.map(Math.exp),
      1e-8,
    )
  })

  it('regresses a series on its own past as lm does', async () => {
    const result = await boot(
      data,
      { type: 'coefficients', response: 'y', lags: 2 },
      { scheme: { type: 'stationary' } },
    )
    expectNear(
      field(result, (one) => one.value),
      fixture.regression.autoregression,
      1e-9,
    )
    expect(result.rows).toEqual({ used: 38, dropped: 2 })
  })

  it('has a band that is the intercept’s interval at zero', async () => {
    const z = data.z.map((value) => value - Math.min(...data.z))
    const { samples, estimates } = await boot({ ...data, z }, { ...regression, predictors: ['z'] })
    const { x, low, high } = samples[0].band
    expect([x[0], low[0], high[0]]).toEqual([0, ...estimates[0].intervals.percentile])
  })
})

describe('schemes', () => {
  const y = autoregressive(1200, 0)
  const pluginVariance = (values) =>
    values.reduce((s, v) => s + (v - total(values) / values.length) ** 2, 0) / values.length
  const total = (values) => values.reduce((a, b) => a + b)

  it('draws within strata', async () => {
    const shifted = y.map((value, i) => value + 100 * (i % 2))
    const result = await boot({ y: shifted, s: range(1200, (i) => i % 2) }, meanOf('y'), { scheme: { strata: 's' } })
    expectNear(result.estimates[0].se, Math.sqrt(pluginVariance(y) / 1200), 0.05)
  })

  it('draws whole clusters, wherever their rows lie', async () => {
    const id = range(1200, (i) => i % 40)
    const result = await boot({ y: id.map((i) => y[i]), id }, meanOf('y'), {
      scheme: { cluster: 'id' },
      intervals: ALL,
    })
    expectNear(result.estimates[0].se, Math.sqrt(pluginVariance(y.slice(0, 40)) / 40), 0.05)
    expectNear(result.estimates[0].jackknife.se, Math.sqrt(pluginVariance(y.slice(0, 40)) / 39), 1e-9)
    expect(result.samples[0].clusters).toBe(40)
  })

  it('keeps the pairs of a difference whose groups share clusters', async () => {
    const paired = {
      y: range(60, (i) => 50 * y[i % 30] + (i < 30 ? 0 : 2)),
      g: range(60, (i) => (i < 30 ? 'a' : 'b')),
      id: range(60, (i) => i % 30),
    }
    const { estimates } = await boot(
      paired,
      { type: 'difference', column: 'y', group: 'g' },
      { scheme: { cluster: 'id' } },
    )
    expect(estimates[0].value).toBeCloseTo(2, 10)
    expect(estimates[0].se).toBeLessThan(1e-10)
  })

  it('gives each group the estimate of its own rows, and names rows as the grid does', async () => {
    const result = await boot({ y: [1, 10, 2, 20, 3, 90, 5], g: ['a', 'b', 'a', 'b', 'a', 'b', null] }, meanOf('y'), {
      by: 'g',
    })
    expect(field(result, ({ group, value }) => [group, value])).toEqual([
      ['a', 2],
      ['b', 40],
    ])
    expect(result.estimates[1].jackknife.influential[0]).toEqual({ label: 'Row 6', change: -25 })
    expect(result.rows).toEqual({ used: 6, dropped: 1 })
  })
})

describe('a run', () => {
  it('extended equals the longer run, without redrawing', async () => {
    const run = (replicates, context) =>
      outcomeOf(data, regression, { intervals: ALL, scheme: { replicates } }, context)
    const earlier = await run(300)
    const [extended, longer] = [await run(700, { earlier }), await run(700)]
    expect(extended.result).toEqual(longer.result)
    earlier.attachments.replicates.columns[0].values[0] = 12345
    expect((await run(700, { earlier })).attachments.replicates.columns[0].values[0]).toBe(12345)
  })

  it('gives the same bits whatever thread does each unit', async () => {
    const backwards = async ({ task, input, units }) =>
      range(units)
        .reverse()
        .forEach((unit) => task.start(input)(unit))
    const big = { y: autoregressive(3000, 0) }
    const [a, b] = [await outcomeOf(big, meanOf('y')), await outcomeOf(big, meanOf('y'), {}, { run: backwards })]
    expect(b.result).toEqual(a.result)
  })

  it('reports the Monte Carlo error that other seeds show', async () => {
    const runs = await Promise.all(
      range(120, (seed) => boot(data, meanOf('z'), { seed, intervals: ALL, scheme: { replicates: 1000 } })),
    )
    const spread = (read) => {
      const values = runs.map(({ estimates }) => read(estimates[0]))
      return [
        values.reduce((a, b) => a + b) / 120,
        Math.sqrt(values.reduce((s, a) => s + values.reduce((t, b) => t + (a - b) ** 2, 0), 0) / (2 * 120 * 119)),
      ]
    }
    for (const read of [(one) => one.se, ...ALL.map((name) => (one) => one.intervals[name][1])]) {
      expectNear(spread((one) => read(one.monteCarlo))[0], spread(read)[1], 0.25)
    }
  })

  it('loses no digits to a large offset', async () => {
    const statistic = formula('var(y) + cor(x, y)')
    const plain = { x: data.x.map((v) => Math.round(100 * v)), y: data.y.map((v) => Math.round(100 * v)) }
    const shifted = { x: plain.x.map((v) => v + 1e12), y: plain.y.map((v) => v - 1e12) }
    expect((await boot(shifted, statistic)).estimates).toEqual((await boot(plain, statistic)).estimates)
  })

  it('widens every interval when the level rises', async () => {
    const levels = fc.uniqueArray(fc.integer({ min: 50, max: 99 }), { minLength: 2, maxLength: 2 })
    const property = fc.asyncProperty(fc.constantFrom(...fixture.cases), levels, async ({ statistic }, pair) => {
      const [narrow, wide] = await Promise.all(
        pair
          .toSorted()
          .map((level) => boot(data, statistic, { level: level / 100, intervals: ALL, scheme: { replicates: 200 } })),
      )
      for (const [name, ends] of Object.entries(wide.estimates[0].intervals).filter(([, ends]) => ends)) {
        expect(ends[0]).toBeLessThanOrEqual(narrow.estimates[0].intervals[name][0])
        expect(ends[1]).toBeGreaterThanOrEqual(narrow.estimates[0].intervals[name][1])
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 40 })
  })
})
