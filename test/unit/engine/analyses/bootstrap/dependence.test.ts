import { expect, it } from 'vitest'
import { autoregressive, average, codesOf, expectNear, range, warningOf } from '../../../support'
import { boot, formula, meanOf } from './helpers'

const y = autoregressive(240, 0.6)
const year = range(240, (i) => 1700 + i)
const lagOne = { type: 'autocorrelation', column: 'y' }

it.each([
  ['block', range(40, (i) => 6 * i)],
  ['moving-block', range(235)],
  ['circular-block', range(240)],
])('the %s standard error of a mean tends to that of its block means', async (type, starts) => {
  const means = starts.map((start) => average(range(6, (i) => y[(start + i) % 240])))
  const variance = average(means.map((value) => (value - average(means)) ** 2))
  const { estimates } = await boot({ y }, meanOf('y'), { scheme: { type, length: 6, replicates: 20_000 } })
  expectNear(estimates[0].se, Math.sqrt(variance / 40), 0.02)
  expect(Object.keys(estimates[0].intervals)).toEqual(['percentile'])
})

it('the stationary standard error tends to Politis and Romano’s formula', async () => {
  const circular = (lag) => average(y.map((value, i) => (value - average(y)) * (y[(i + lag) % 240] - average(y))))
  const variance = range(240, (lag) => (lag ? 2 : 1) * (1 - lag / 240) * (5 / 6) ** lag * circular(lag)).reduce(
    (a, b) => a + b,
  )
  const { estimates } = await boot({ y }, meanOf('y'), {
    scheme: { type: 'stationary', length: 6, replicates: 20_000 },
  })
  expectNear(estimates[0].se, Math.sqrt(variance / 240), 0.02)
})

it('follows the time column, named or not, whatever the order of the file', async () => {
  const mixed = (values) => range(240, (i) => values[(i * 7) % 240])
  const run = async (data, orderBy) =>
    (await boot(data, lagOne, { scheme: { type: 'moving-block', orderBy } })).estimates
  expect(await run({ y: mixed(y), when: mixed(year) }, 'when')).toEqual(await run({ y }))
  expect(await run({ y: mixed(y), year: mixed(year) })).toEqual(await run({ y }))
})

it('pairs no rows across a gap or a missing value', async () => {
  const data = { y: [1, 2, 4, 100, 103, null, 200, 204], when: [1, 2, 3, 10, 11, 12, 13, 14] }
  const result = await boot(data, formula('mean(y - lag(y))'), { scheme: { orderBy: 'when' } })
  expect(result.estimates[0].value).toBe((1 + 2 + 3 + 4) / 4)
  expect(codesOf(result)).toContain('gaps')
})

it('takes neither weekends nor months of unequal length for gaps', async () => {
  const weekdays = range(56, (i) => new Date(Date.UTC(2024, 0, 1 + i))).filter((date) => date.getUTCDay() % 6)
  for (const date of [weekdays, range(40, (i) => new Date(Date.UTC(2020, i, 1)))]) {
    const { rows } = await boot({ y: y.slice(0, 40), date }, lagOne, {
      scheme: { type: 'stationary', orderBy: 'date' },
    })
    expect(rows.used).toBe(39)
  }
})

it('forms lags within each group of a panel', async () => {
  const data = { y: [1, 10, 2, 30, 4, 60], g: ['a', 'b', 'a', 'b', 'a', 'b'], when: [1, 1, 2, 2, 3, 3] }
  const change = formula('mean(y - lag(y))')
  const split = await boot(data, change, { by: 'g', scheme: { orderBy: 'when' } })
  expect(split.estimates.map(({ value }) => value)).toEqual([1.5, 25])
  expect((await boot(data, change, { scheme: { orderBy: 'when', cluster: 'g' } })).estimates[0].value).toBe(13.25)
})

it('finds the time within each series of a panel, and lets no change run from one into the next', async () => {
  const newestFirst = { firm: range(20, (i) => 'ab'[Math.floor(i / 10)]), year: range(20, (i) => 2020 - (i % 10)) }
  const sales = newestFirst.year.map((year, i) => 3 * year + (i < 10 ? 0 : 500) + (year === 2015 ? 1 : 0))
  const changes = 'differences'
  const clustered = await boot({ ...newestFirst, sales }, meanOf('sales'), { changes, scheme: { cluster: 'firm' } })
  expectNear(clustered.estimates[0].value, 3, 1e-12)
  const stratified = await boot({ ...newestFirst, sales }, meanOf('sales'), { changes, scheme: { strata: 'firm' } })
  expectNear(stratified.estimates[0].value, 3, 1e-12)
  for (const scheme of [{}, { orderBy: 'year' }]) {
    await expect(boot({ ...newestFirst, sales }, meanOf('sales'), { changes, scheme })).rejects.toThrow(
      /Split the analysis by “firm”/,
    )
  }
  expect(codesOf(await boot({ year: newestFirst.year, sales }, meanOf('sales'), { changes }))).toContain('unordered')
  const interleaved = { year: range(20, (i) => 2000 + (i >> 1)), half: range(20, (i) => `H${1 + (i % 2)}`), sales }
  expect(codesOf(await boot(interleaved, meanOf('sales'), { changes }))).toContain('tied-times')
})

it('never takes a condition on codes for one on their changes', async () => {
  const month = range(24, (i) => 1 + (i % 12))
  const crisis = range(24, (i) => Number(i >= 20))
  // It rises by 1 a month up to June, and by 5 after.
  const price = range(24, (i) => month.slice(0, i + 1).reduce((total, m) => total + (m < 7 ? 1 : 5), 0))
  const valueOf = async (text, types = {}) =>
    (await boot({ month, crisis, price }, formula(text), { changes: 'differences', types })).estimates[0].value
  expectNear(await valueOf('mean(price where month < 7)'), 1, 1e-12)
  await expect(valueOf('mean(price where crisis == 0)')).rejects.toThrow(/“crisis” seems to hold codes/)
  expectNear(await valueOf('mean(price where crisis == 0)', { crisis: 'category' }), (11 + 8 * 5) / 19, 1e-12)
  expectNear(await valueOf('mean(price where price > 2)'), 5, 1e-12)
})

it('offers blocks for autocorrelated rows, and only for those', async () => {
  const [{ change }] = warningOf(await boot({ y, year }, meanOf('y')), 'autocorrelated').fixes
  expect(codesOf(await boot({ y, year }, meanOf('y'), { scheme: change.scheme }))).toEqual([])
  expect(codesOf(await boot({ y: autoregressive(240, 0), year }, meanOf('y')))).toEqual([])
  expect(codesOf(await boot({ y: y.toSorted((a, b) => a - b) }, meanOf('y')))).toEqual([])
})

it('offers differences and returns for prices', async () => {
  const price = autoregressive(240, 1).map((value) => 100 + value)
  const scheme = { type: 'stationary' }
  const [differences, returns] = warningOf(await boot({ price }, meanOf('price'), { scheme }), 'trend').fixes
  const mended = await boot({ price }, meanOf('price'), { scheme, ...differences.change })
  expect(codesOf(mended)).not.toContain('trend')
  expectNear(mended.estimates[0].value, (price[239] - price[0]) / 239, 1e-9)
  const { estimates } = await boot({ price }, meanOf('price'), { scheme, ...returns.change })
  expectNear(estimates[0].value, average(range(239, (i) => price[i + 1] / price[i] - 1)), 1e-9)
})

it('accepts independent residuals once lags account for the dependence', async () => {
  const scheme = { type: 'residual' }
  const onPast = await boot({ y, year }, { type: 'coefficients', response: 'y', lags: 1 }, { scheme })
  expect(codesOf(onPast)).not.toContain('autocorrelated')
  const onYear = await boot({ y, year }, { type: 'coefficients', response: 'y', predictors: ['year'] }, { scheme })
  expect(codesOf(onYear)).toContain('autocorrelated')
})

it('says when irregular dates run against the order of the rows', async () => {
  const date = range(240, (i) => new Date(Date.UTC(2024, 0, -i * i)))
  const [{ change }] = warningOf(await boot({ y, date }, lagOne), 'unordered').fixes
  expect(change.scheme.orderBy).toBe('date')
})

it('offers clusters when a subject has several rows, unless they fall in different groups', async () => {
  const visits = { y, patient: range(240, (i) => `p${i >> 1}`), visit: range(240, (i) => 'ab'[i % 2]) }
  const [{ change }] = warningOf(await boot(visits, meanOf('y')), 'repeated-subjects').fixes
  expect(change.scheme.cluster).toBe('patient')
  for (const rest of [change, { by: 'visit' }]) {
    expect(codesOf(await boot(visits, meanOf('y'), rest))).not.toContain('repeated-subjects')
  }
})
