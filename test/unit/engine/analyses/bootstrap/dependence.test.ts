import { expect, it } from 'vitest'
import { autoregressive, average, codesOf, expectNear, range, warningOf } from '../../../support'
import { boot, meanOf } from './helpers'

const y = autoregressive(240, 0.6)
const year = range(240, (i) => 1700 + i)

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

it('offers clusters when a subject has several rows, unless they fall in different groups', async () => {
  const visits = { y, patient: range(240, (i) => `p${i >> 1}`), visit: range(240, (i) => 'ab'[i % 2]) }
  const [{ change }] = warningOf(await boot(visits, meanOf('y')), 'repeated-subjects').fixes
  expect(change.scheme.cluster).toBe('patient')
  for (const rest of [change, { by: 'visit' }]) {
    expect(codesOf(await boot(visits, meanOf('y'), rest))).not.toContain('repeated-subjects')
  }
})

it.each(['mouse_id', 'USUBJID'])(
  'offers clusters for a few subjects in %s, even within groups or other clusters',
  async (id) => {
    const data = {
      y,
      [id]: range(240, (i) => Math.floor(i / 30)),
      arm: range(240, (i) => (i < 120 ? 'a' : 'b')),
      visit: range(240, (i) => i % 30),
    }
    for (const rest of [{}, { by: 'arm' }, { scheme: { cluster: 'visit' } }])
      expect(warningOf(await boot(data, meanOf('y'), rest), 'repeated-subjects').fixes[0].change.scheme.cluster).toBe(
        id,
      )
    expect(codesOf(await boot(data, meanOf('y'), { scheme: { cluster: id } }))).not.toContain('repeated-subjects')
  },
)
