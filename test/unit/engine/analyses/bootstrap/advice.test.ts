import { expect, it } from 'vitest'
import { autoregressive, codesOf, range, warningOf } from '../../../support'
import { boot, meanOf } from './helpers'

const noise = autoregressive(405, 0).slice(5)
const [x, errors] = [noise.slice(0, 200), noise.slice(200)]
const slope = { type: 'coefficients', response: 'y', predictors: ['x'] }

it('offers the wild scheme when the residuals’ spread varies, and only then', async () => {
  const run = (y) => boot({ x, y }, slope, { scheme: { type: 'residual' } })
  const uneven = await run(errors.map((error, i) => error * x[i] ** 2))
  expect(warningOf(uneven, 'uneven-spread').fixes[0].change.scheme.type).toBe('wild')
  expect(codesOf(await run(errors))).toEqual([])
})

it('offers the studentized interval for a small sample’s mean, but not its median', async () => {
  const small = { x: x.slice(0, 11) }
  expect(warningOf(await boot(small, meanOf('x')), 'few-rows').fixes[0].change.intervals).toContain('studentized')
  const median = await boot(small, { type: 'median', column: 'x' }, { intervals: ['basic'] })
  expect(warningOf(median, 'few-rows').fixes).toBeUndefined()
  expect(codesOf(median)).toContain('basic-for-quantile')
})

it('says that R² is biased when many predictors are noise', async () => {
  const columns = range(10, (j) => [j ? `x${j}` : 'y', noise.slice(40 * j, 40 * j + 40)])
  expect(codesOf(await boot(Object.fromEntries(columns), { type: 'r-squared', response: 'y' }))).toContain('large-bias')
})
