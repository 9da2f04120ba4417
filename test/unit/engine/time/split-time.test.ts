import { describe, expect, test } from 'vitest'
import { average, codesOf, expectNear, normals, range } from '../../support'
import { boot, formula } from '../analyses/bootstrap/helpers'
import { errorsOf, validate } from '../analyses/prediction/helpers'

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']
const STEPS = 120
const [y, x] = [normals(3 * STEPS, 1), normals(3 * STEPS, 2)]
const whole = (i, period) => Math.floor(i / period)
const dayOf = (i) => new Date(Date.UTC(2024, 0, 1 + i))

/** The columns that give the time of step i. */
const LAYOUTS = {
  'year and month': (i) => ({ Year: 2010 + whole(i, 12), Month: 1 + (i % 12) }),
  'month names': (i) => ({ Year: 2010 + whole(i, 12), Month: MONTHS[i % 12] }),
  periods: (i) => ({ Year: 2010 + whole(i, 12), Period: `M${String(1 + (i % 12)).padStart(2, '0')}` }),
  quarters: (i) => ({ year: 1980 + whole(i, 4), quarter: `Q${1 + (i % 4)}` }),
  'weeks, with a 53rd': (i) =>
    i < 53 ? { year: 2020, week: i + 1 } : { year: 2021 + whole(i - 53, 52), week: 1 + ((i - 53) % 52) },
  days: (i) => ({ year: 2024, month: dayOf(i).getUTCMonth() + 1, day: dayOf(i).getUTCDate() }),
  'date and hour': (i) => ({ date: dayOf(whole(i, 24)), hr: i % 24 }),
  'a fiscal year from July': (i) => ({ FY: 2010 + whole(i, 12), month: MONTHS[(i + 6) % 12] }),
  'fiscal quarters': (i) => ({ year: 1980 + whole(i, 4), quarter: 1 + ((i + 3) % 4) }),
  'seasons from week 40': (i) => ({ year: 2016 + whole(i, 52), week: 1 + ((i + 39) % 52) }),
  'night shifts': (i) => ({ date: dayOf(whole(i, 24)), hour: (i + 18) % 24 }),
  'date and clock': (i) => ({ Date: dayOf(whole(i, 24)), Time: `${i % 12 || 12}:00 ${i % 24 < 12 ? 'AM' : 'PM'}` }),
}

function dataOf(steps, layout) {
  const rows = steps.map((i) => ({ y: y[i], x: x[i], ...layout(i) }))
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]))
}

const meanSquaredChange = (steps) =>
  average(steps.filter((i) => steps.includes(i - 1)).map((i) => (y[i] - y[i - 1]) ** 2))
const squaredChange = formula('mean((y - lag(y))^2)')
const backtest = async (data, scheme = {}) =>
  errorsOf(await validate(data, { predictors: ['x'], scheme: { type: 'rolling-origin', ...scheme } }))
const timeless = () => ({})

describe.each(Object.entries(LAYOUTS))('a time given as %s', (_, layout) => {
  test('has no lag across a missing row, in either direction', async () => {
    const steps = range(STEPS).filter((i) => i !== 30)
    for (const order of [steps, steps.toReversed()]) {
      const result = await boot(dataOf(order, layout), squaredChange)
      expectNear(result.estimates[0].value, meanSquaredChange(steps), 1e-12)
      expect(codesOf(result)).toContain('gaps')
      expect((await boot(dataOf(order, layout), squaredChange, result.analysis)).estimates).toEqual(result.estimates)
    }
  })

  test('orders a backtest whose newest rows come first', async () => {
    const steps = range(STEPS)
    expectNear(await backtest(dataOf(steps.toReversed(), layout)), await backtest(dataOf(steps, timeless)), 1e-10)
  })
})

test.each([
  ['the latest year first', (i) => -100 * whole(i, 12) + (i % 12)],
  ['the months by alphabet', (i) => 100 * whole(i, 12) + MONTHS.toSorted().indexOf(MONTHS[i % 12])],
  ['all Januaries first', (i) => 1000 * (i % 12) + i],
])('months are put in order from a file with %s', async (_, rank) => {
  const steps = range(STEPS)
  const data = dataOf(
    steps.toSorted((a, b) => rank(a) - rank(b)),
    LAYOUTS['month names'],
  )
  expectNear((await boot(data, squaredChange)).estimates[0].value, meanSquaredChange(steps), 1e-12)
  expectNear(await backtest(data), await backtest(dataOf(steps, timeless)), 1e-10)
})

test.each([
  ['a year that starts in July', (i) => ({ year: 2010 + whole(i, 12), month: 1 + ((i + 6) % 12) })],
  ['a day that starts at 18:00', (i) => ({ date: dayOf(whole(i, 24)), hour: (i + 18) % 24 })],
  ['a 12-hour clock', (i) => ({ date: dayOf(whole(i, 24)), hour: i % 12 || 12 })],
  ['days of the week', (i) => ({ year: 2010 + whole(i, 60), month: 1 + (whole(i, 30) % 2), day: 1 + (i % 7) })],
  ['the months of yearly interviews', (i) => ({ year: 1900 + i, month: 1 + ((5 * i) % 12) })],
  ['a year that many rows share', (i) => ({ year: 2010 + whole(i, 50) })],
])('the rows keep their order with %s', async (_, layout) => {
  const steps = range(STEPS)
  expectNear((await boot(dataOf(steps, layout), squaredChange)).estimates[0].value, meanSquaredChange(steps), 1e-12)
  expectNear(await backtest(dataOf(steps, layout)), await backtest(dataOf(steps, timeless)), 1e-10)
})

test.each([
  ['dates', (i) => ({ date: dayOf(i) })],
  ['years and months', LAYOUTS['year and month']],
  ['fiscal years', LAYOUTS['a fiscal year from July']],
  ['years and quarters', LAYOUTS.quarters],
  ['hours', LAYOUTS['date and hour']],
  ['the World Bank’s years', (i) => ({ Time: `${1900 + i} [YR${1900 + i}]` })],
])('a backtest of a panel by %s trains only on earlier times', async (_, layout) => {
  const steps = range(3 * STEPS)
  const sizes = { initial: 100, horizon: 25 }
  const expected = await backtest(
    dataOf(steps, (i) => ({ when: whole(i, 3) })),
    { ...sizes, orderBy: 'when' },
  )
  const byCountry = (a, b) => (a % 3) - (b % 3)
  const byYearThenCountry = (a, b) => whole(a, 36) - whole(b, 36) || byCountry(a, b)
  for (const order of [steps, steps.toSorted(byCountry), steps.toSorted(byYearThenCountry)]) {
    const data = dataOf(order, (i) => ({ country: 'ABC'[i % 3], ...layout(whole(i, 3)) }))
    expectNear(await backtest(data, sizes), expected, 1e-10)
  }
})

test('a row that was pasted twice does not hide the order of the dates', async () => {
  const steps = [...range(60).toReversed(), ...range(61, (i) => 119 - i)]
  const { estimates } = await boot(
    dataOf(steps, (i) => ({ date: dayOf(i) })),
    squaredChange,
  )
  // The copy adds a change of zero.
  expectNear(estimates[0].value, (meanSquaredChange(range(STEPS)) * 119) / 120, 1e-12)
})
