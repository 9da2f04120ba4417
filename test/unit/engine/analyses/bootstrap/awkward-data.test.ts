import { expect, it } from 'vitest'
import { autoregressive, codesOf, expectNear, range, warningOf } from '../../../support'
import { boot, formula, meanOf, outcomeOf } from './helpers'

const noise = autoregressive(2500, 0).slice(5)
const coefficients = (predictors, type = 'linear') => ({
  type: 'coefficients',
  response: 'y',
  predictors,
  model: { type },
})

it('gives constant values a standard error of zero and no BCa interval', async () => {
  const result = await boot({ y: range(9, () => 0.1) }, meanOf('y'), {
    intervals: ['percentile', 'bca', 'studentized'],
  })
  expect(result.estimates[0]).toMatchObject({
    se: 0,
    intervals: { percentile: [0.1, 0.1], bca: null, studentized: null },
  })
  expect(warningOf(result, 'interval-undefined').message).toMatch(/BCa.*same value/)
})

it('says why the median of heavy ties has no BCa interval', async () => {
  const result = await boot({ y: [1, 2, 2, 2, 3] }, { type: 'median', column: 'y' })
  expect(result.estimates[0].intervals).toEqual({ percentile: [1, 3], bca: null })
  expect(warningOf(result, 'interval-undefined').message).toMatch(/BCa.*jackknife/)
  expect(codesOf(result)).toContain('few-distinct-values')
})

it('counts ties as half under BCa although decimals round', async () => {
  const whole = [1, 2, 2, 3, 3, 3, 7, 9, 4, 6]
  const [exact, rounded] = [
    await boot({ y: whole }, meanOf('y')),
    await boot({ y: whole.map((v) => v / 10) }, meanOf('y')),
  ]
  expectNear(
    rounded.estimates[0].intervals.bca,
    exact.estimates[0].intervals.bca.map((end) => end / 10),
    1e-12,
  )
})

it.each([formula('min(y)'), { type: 'quantile', column: 'y', probability: 0 }])(
  'warns of extremes in $type',
  async (statistic) => {
    const result = await boot({ y: range(10, (i) => i + 1) }, statistic)
    expect(result.estimates[0].value).toBe(1)
    expect(warningOf(result, 'extreme').message).toMatch(/unreliable/)
  },
)

it('agrees with SciPy’s BCa for groups of 8 and 4', async () => {
  const data = {
    y: [1.1, 2.3, 0.7, 3.1, 2.3, 1.9, 0.4, 2.8, 2.9, 3.3, 2.3, 4.4],
    g: range(12, (i) => (i < 8 ? 'a' : 'b')),
  }
  const { estimates } = await boot(
    data,
    { type: 'difference', column: 'y', group: 'g' },
    { scheme: { replicates: 100_000 } },
  )
  expectNear(estimates[0].intervals.bca, [0.5, 2.4875], 0.03)
})

it('has a BCa interval with fewer replicates than rows', async () => {
  const { estimates } = await boot({ y: noise }, { type: 'median', column: 'y' }, { scheme: { replicates: 400 } })
  // The median of n uniform values has a standard error of 1 / (2√n).
  expectNear(estimates[0].intervals.bca[1] - estimates[0].intervals.bca[0], 1.96 / Math.sqrt(noise.length), 0.3)
  expectNear(estimates[0].jackknife.se, 0.5 / Math.sqrt(noise.length), 0.3)
})

it.each([
  ['z', [1, 1, 0, 1]],
  ['a', [0, 0, 0, 1]],
])('loses only the coefficients that rest on the rare level %s', async (rare, survives) => {
  const data = {
    y: noise.slice(0, 40),
    x: noise.slice(40, 80),
    g: range(40, (i) => (i < 2 ? rare : i % 2 ? 'm' : 'n')),
  }
  const result = await boot(data, coefficients(['g', 'x']), { scheme: { replicates: 5000 } })
  expectNear(
    result.estimates.map(({ valid }) => valid),
    survives.map((always) => 5000 * (always ? 1 : 1 - 0.95 ** 40)),
    0.02,
  )
  expect(result.samples[0].failures).toEqual([
    { reason: expect.stringMatching(/rare level/), count: 5000 - result.estimates[2].valid },
  ])
})

it('leaves out a collinear predictor by name', async () => {
  const x = noise.slice(40, 80)
  const result = await boot({ y: noise.slice(0, 40), x, twice: x.map((v) => 2 * v) }, coefficients(['x', 'twice']))
  expect(result.estimates.map(({ valid }) => valid)).toEqual([2000, 2000, 0])
  expect(warningOf(result, 'collinear').message).toMatch(/twice/)
})

it('counts the logistic resamples that are separated', async () => {
  // Only rows 9 and 10 overlap, so a resample is separated unless it has both.
  const y = range(20, (i) => Number(i === 9 || i > 10))
  const result = await boot({ y, x: range(20) }, coefficients(['x'], 'logistic'))
  expectNear(result.estimates[1].valid / 2000, 1 - 2 * 0.95 ** 20 + 0.9 ** 20, 0.08)
  expect(codesOf(result)).toContain('separation')
  await expect(boot({ y: y.toSorted(), x: range(20) }, coefficients(['x'], 'logistic'))).rejects.toThrow(/separat/)
})

it('keeps the coefficients that separation by one level does not touch', async () => {
  const data = {
    y: range(80, (i) => Number(i >= 10 && noise[i] > 0)),
    x: noise.slice(80, 160),
    g: range(80, (i) => (i < 10 ? 'b' : 'a')),
  }
  const rest = { y: data.y.slice(10), x: data.x.slice(10) }
  const few = { scheme: { replicates: 50 } }
  const [all, without] = [
    await boot(data, coefficients(['x', 'g'], 'logistic'), few),
    await boot(rest, coefficients(['x'], 'logistic'), few),
  ]
  expectNear(all.estimates[1].value, without.estimates[1].value, 1e-6)
  expect(all.estimates[2].value).toBeNull()
})

it('counts the replicates in which a denominator is zero, and warns when it changes sign', async () => {
  const result = await boot({ a: [1, 2, 3, 4, 5], b: [0, 0, 0, 0, 1] }, formula('mean(a) / mean(b)'))
  expectNear(result.estimates[0].valid / 2000, 1 - 0.8 ** 5, 0.05)
  expect(codesOf(result)).toContain('undefined-arithmetic')
  const crossing = await boot({ a: [1, 2, 3, 4], b: [-1.13, 0.51, -0.27, 1.3] }, formula('mean(a) / mean(b)'))
  expect(codesOf(crossing)).toContain('denominator-near-zero')
})

it('sees a zero denominator through rounding', async () => {
  const { estimates } = await boot({ a: [1, 2, 3, 4, 5], b: [0, 0, 0.1, 0.1, 0.7] }, formula('mean(a) / mean(b)'), {
    scheme: { replicates: 20_000 },
  })
  expectNear(20_000 - estimates[0].valid, 20_000 * 0.4 ** 5, 0.2)
  const cancelling = await boot({ a: [1, 2, 3], b: [0.1, 0.2, -0.3] }, formula('mean(a) / mean(b)')).catch(
    (error) => error,
  )
  expect(cancelling.message).toMatch(/denominator was zero/)
})

it('warns of three clusters', async () => {
  const result = await boot({ y: noise.slice(0, 30), id: range(30, (i) => i % 3) }, meanOf('y'), {
    scheme: { cluster: 'id' },
  })
  expect(warningOf(result, 'few-clusters').message).toMatch(/3 clusters/)
})

it('asks for more replicates at the 99.9% level', async () => {
  const result = await boot({ y: noise.slice(0, 50) }, meanOf('y'), {
    level: 0.999,
    intervals: ['percentile'],
    scheme: { replicates: 200 },
  })
  expect(warningOf(result, 'too-few-replicates').fixes[0].change.scheme.replicates).toBe(50_000)
})

it.each([
  [
    'a block longer than the series',
    { y: [1, 2, 4] },
    meanOf('y'),
    { type: 'moving-block', length: 5 },
    /block length, 5/,
  ],
  ['a single row', { y: [1] }, meanOf('y'), {}, /Too few rows/],
  ['text', { y: ['a', 'b'] }, meanOf('y'), {}, /needs numbers.*“y”/],
  [
    'a constant in a correlation',
    { x: [1, 1, 1], y: [1, 2, 4] },
    { type: 'correlation', x: 'x', y: 'y' },
    {},
    /constant/,
  ],
  ['the logarithm of zero', { y: [0, 1, 2] }, formula('mean(log(y))'), {}, /“log\(y\)” is undefined in 1 row/],
  ['a bare column', { y: [0, 1, 2] }, formula('mean(y) / y'), {}, /inside a summary.*character 11/],
  ['a probability above 1', { y: [0, 1, 2] }, formula('quantile(y, 90)'), {}, /from 0 to 1/],
  ['residuals of a mean', { y: [0, 1, 2] }, meanOf('y'), { type: 'residual' }, /only for regression/],
  [
    'three groups',
    { y: [0, 1, 2], g: ['a', 'b', 'c'] },
    { type: 'difference', column: 'y', group: 'g' },
    {},
    /exactly two/,
  ],
  ['too many values', { y: [0, 1, 2, 3, 4, 5] }, { type: 'proportion', column: 'y' }, { replicates: 1e7 }, /limit is/],
])('refuses %s', (_, data, statistic, scheme, message) =>
  expect(boot(data, statistic, { scheme })).rejects.toThrow(message),
)

it('refuses hours of work before starting any', async () => {
  const statistic = { ...coefficients(['x'], 'logistic'), model: { type: 'logistic', degree: 3 } }
  const data = { y: range(50_000, (i) => i % 2), x: autoregressive(50_000, 0) }
  const run = () => expect.unreachable()
  await expect(outcomeOf(data, statistic, { scheme: { replicates: 1e7 } }, { run })).rejects.toThrow(/too long/)
})

it('keeps every digit of the clusters that follow a far outlier', async () => {
  // Every ordinary cluster holds 0.1 and 0.3, so four of them have a variance of 0.01 × 8 / 7.
  const data = { y: [999_999_999, 0.3, 0.1, 0.3, 0.1, 0.3, 0.1, 0.3], site: [1, 1, 2, 2, 3, 3, 4, 4] }
  const { estimates } = await boot(data, { type: 'variance', column: 'y' }, { scheme: { cluster: 'site' } })
  expectNear(estimates[0].intervals.percentile[0], 0.08 / 7, 1e-9)
})

it('states the level that it counts, which the top of the analysis may name', async () => {
  const data = { y: [1, 1, 1, 0, 1, 0, 0, 0], arm: [1, 1, 1, 1, 2, 2, 2, 2] }
  const statistic = { type: 'difference', column: 'y', group: 'arm', of: 'proportion' }
  expect(await boot(data, statistic)).toMatchObject({ positive: '1', estimates: [{ value: -0.5 }] })
  expect(await boot(data, statistic, { positive: 0 })).toMatchObject({ positive: '0', estimates: [{ value: 0.5 }] })
})

it('refuses a level given in per cent', () =>
  expect(boot({ y: noise }, meanOf('y'), { level: 95 })).rejects.toThrow('“level” must be at most 0.999999.'))

it.each([1e-120, 1e120])('gives the same correlation at a scale of %d', async (scale) => {
  const [x, y] = [
    [1, 2, 3, 4],
    [1, 3, 2, 4],
  ].map((values) => values.map((value) => value * scale))
  expectNear((await boot({ x, y }, { type: 'correlation', x: 'x', y: 'y' })).estimates[0].value, 0.8, 1e-12)
})

it('gives no studentized interval of zero width for a maximum', async () => {
  const y = range(200, (i) => Math.sin(i * i) + (i === 90 ? 3 : 0))
  const result = await boot({ y }, formula('max(y)'), {
    scheme: { type: 'circular-block', length: 3 },
    intervals: ['studentized'],
  })
  expect(result.estimates[0].intervals.studentized).toBeNull()
  expect(JSON.stringify(result.warnings)).toContain('no width')
})

it('says by how much strata of two shrink the standard error', async () => {
  const data = { y: range(40, (i) => Math.sin(i * i)), pair: range(40, (i) => i >> 1), half: range(40, (i) => i % 2) }
  const warningsWith = async (strata) => (await boot(data, formula('mean(y)'), { scheme: { strata } })).warnings
  expect((await warningsWith('pair')).find(({ code }) => code === 'small-strata').message).toContain('71%')
  expect(await warningsWith('half')).toEqual([])
})
