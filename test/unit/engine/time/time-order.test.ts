import { describe, expect, it } from 'vitest'
import { autoregressive, average, codesOf, expectNear, range, warningOf } from '../../support'
import { boot, formula, meanOf } from '../analyses/bootstrap/helpers'

const y = autoregressive(240, 0.6)
const year = range(240, (i) => 1700 + i)
const lagOne = { type: 'autocorrelation', column: 'y' }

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
  await expect(boot({ year: newestFirst.year, sales }, meanOf('sales'), { changes })).rejects.toThrow(/more than once/)
  const interleaved = { year: range(20, (i) => 2000 + (i >> 1)), half: range(20, (i) => `H${1 + (i % 2)}`), sales }
  await expect(boot(interleaved, meanOf('sales'), { changes })).rejects.toThrow(/set “series” to “one”/)
  expect(codesOf(await boot(interleaved, meanOf('sales'), { changes, series: 'one' }))).toContain('tied-times')
})

describe('changes', () => {
  const rises = y.slice(0, 120)
  const price = rises.map((_, i) => rises.slice(0, i + 1).reduce((total, rise) => total + rise, 100))
  const meanRise = (holds = (i) => i > 0) => average(rises.filter((_, i) => i > 0 && holds(i)))
  const changed = (data, statistic = meanOf('price'), rest = {}) =>
    boot({ price, ...data }, statistic, { changes: 'differences', ...rest })
  const expectValues = ({ estimates }, expected) => {
    expect(estimates).toHaveLength(expected.length)
    estimates.forEach(({ value }, i) => expectNear(value, expected[i], 1e-9))
  }
  // From Monday 1 January 2024, past the change to summer time.
  const workingDay = (i, hours = 0, days = 0) =>
    new Date(Date.UTC(2024, 0, 1 + days + 7 * Math.floor(i / 5) + (i % 5), hours))
  const date = range(120, (i) => workingDay(i))
  const monthOf = (i) => new Date(Date.UTC(2010, i)).toLocaleString('en-US', { month: 'short', timeZone: 'UTC' })

  it.each([
    ['closing times', 'date', (i) => workingDay(i, 16)],
    ['midnights in Tokyo', 'date', (i) => workingDay(i, -9)],
    ['midnights in London', 'date', (i) => workingDay(i, i < 65 ? 0 : -1)],
    ['a week from Sunday', 'date', (i) => workingDay(i, 0, -1)],
    ['counts of days', 'date', (i) => 45_292 + 7 * Math.floor(i / 5) + (i % 5)],
    ['20240131', 'trade_date', (i) => Number(workingDay(i).toISOString().slice(0, 10).replaceAll('-', ''))],
    ['201001', 'month', (i) => 201_001 + 100 * Math.floor(i / 12) + (i % 12)],
    ['Jan-10', 'when', (i) => `${monthOf(i)}-${10 + Math.floor(i / 12)}`],
    ['1990 Q1', 'when', (i) => `${1990 + (i >> 2)} Q${1 + (i % 4)}`],
    ['2019-W05', 'when', (i) => `${2017 + Math.floor(i / 52)}-W${String(1 + (i % 52)).padStart(2, '0')}`],
    ['1851-52', 'when', (i) => `${1812 + i}-${String(1813 + i).slice(2)}`],
    ['irregular dates', 'date', (i) => new Date(Date.UTC(2000, 0, i * i))],
    ['years that repeat', 'year', (i) => 1990 + (i >> 2)],
  ])('follow %s with no row lost, whichever end comes first', async (_, name, timeOf) => {
    const times = range(120, timeOf)
    expectValues(await changed({ [name]: times }), [meanRise()])
    expectValues(await changed({ [name]: times.toReversed(), price: price.toReversed() }), [meanRise()])
  })

  it('follow irregular dates that are in no order, unless told to keep the rows', async () => {
    const rows = range(120, (i) => (i * 7) % 120)
    const mixed = { date: rows.map((i) => new Date(Date.UTC(2000, 0, i * i))), price: rows.map((i) => price[i]) }
    const result = await changed(mixed)
    expectValues(result, [meanRise()])
    const kept = await changed(mixed, undefined, warningOf(result, 'reordered').fixes[0].change)
    expectValues(kept, [(mixed.price[119] - mixed.price[0]) / 119])
    const paid = range(120, (i) => new Date(Date.UTC(2001, 0, ((i * 11) % 120) ** 2)))
    await expect(changed({ ordered: mixed.date, paid })).rejects.toThrow(/“ordered” and “paid” could each be the time/)
  })

  it('are from the row before, where groups only label the rows of one series', async () => {
    const [weekday, event] = [range(120, (i) => i % 5), range(120, (i) => Number(i % 7 < 2))]
    const byDay = range(5, (day) => meanRise((i) => weekday[i] === day))
    const byEvent = range(2, (code) => meanRise((i) => event[i] === code))
    expectValues(await changed({ weekday }, undefined, { by: 'weekday' }), byDay)
    const one = { by: 'event', series: 'one' }
    expectValues(await changed({ date, event }, undefined, one), byEvent)
    expectValues(await boot({ date, event, price }, formula('mean(price - lag(price))'), one), byEvent)
    for (const scheme of [{ cluster: 'weekday' }, { strata: 'weekday' }])
      expectValues(await changed({ date, weekday }, undefined, { scheme }), [meanRise()])
  })

  it('ask whether groups that take turns are one series or several', async () => {
    const data = { t: range(120), sensor: range(120, (i) => 'ab'[i % 2]) }
    await expect(changed(data, undefined, { by: 'sensor' })).rejects.toThrow(
      /“sensor” labels the rows of one series or/,
    )
    const own = [(price[118] - price[0]) / 59, (price[119] - price[1]) / 59]
    expectValues(await changed(data, undefined, { by: 'sensor', series: 'each-group' }), own)
    expectValues(await changed(data, undefined, { scheme: { cluster: 'sensor' } }), [average(own)])
  })

  it('follow the rows past weeks that wrap round, and past days such as Jan 05', async () => {
    const dayOf = (i) => new Date(Date.UTC(2024, 0, 1 + i)).toUTCString().replace(/^\w+, (\d+) (\w+).*/, '$2 $1')
    for (const data of [{ week: range(120, (i) => (i + 70) % 120) }, { date: range(120, dayOf) }]) {
      const result = await changed(data)
      expectValues(result, [meanRise()])
      expect(codesOf(result)).not.toContain('unordered')
    }
  })

  it('follow years that come latest first, each with its months in order', async () => {
    const rows = range(120, (i) => 108 - 12 * Math.floor(i / 12) + (i % 12))
    const data = { year: rows.map((i) => 2001 + Math.floor(i / 12)), month: rows.map((i) => 1 + (i % 12)) }
    const result = await changed({ ...data, price: rows.map((i) => price[i]) })
    expectValues(result, [meanRise()])
    expect(codesOf(result)).not.toContain('tied-times')
  })

  it('go on from year to year, but start afresh where the time does', async () => {
    const [outer, inner] = [range(120, (i) => 2001 + Math.floor(i / 12)), range(120, (i) => 1 + (i % 12))]
    const each = (least) => range(10, (k) => meanRise((i) => outer[i] === 2001 + k && inner[i] >= least))
    expectValues(await changed({ year: outer, month: inner }, undefined, { by: 'year' }), each(1))
    expectValues(
      await changed({ year: outer, month: inner }, undefined, { by: 'year', scheme: { orderBy: 'month' } }),
      each(2),
    )
    expectValues(await changed({ day: outer, t: inner }, undefined, { by: 'day' }), each(2))
    await expect(changed({ t: inner }, undefined, { scheme: { orderBy: 't' } })).rejects.toThrow(/more than once/)
  })

  it.each([
    [
      'a row that is there twice',
      { date: range(120, (i) => date[Math.min(i, 118) >> 1]), fund: range(120, (i) => 'ab'[i % 2]) },
    ],
    ['numbers for names', { date: range(120, (i) => date[i >> 1]), fund: range(120, (i) => 700 + (i % 2)) }],
    [
      'years that repeat within each',
      { year: range(120, (i) => 2000 + (i >> 3)), ticker: range(120, (i) => 'ab'[i % 2]) },
    ],
    ['times that follow on', { date, ticker: range(120, (i) => (i < 60 ? 'a' : 'b')) }],
  ])('are refused across several series with %s', async (_, data) => {
    await expect(changed(data)).rejects.toThrow(/several series.*Split the analysis by “(fund|ticker)”/)
  })

  it('never run across the states within a year', async () => {
    const data = { year: range(120, (i) => 2001 + (i >> 2)), state: range(120, (i) => 'abcd'[i % 4]) }
    for (const rest of [{}, { by: 'year' }, { scheme: { cluster: 'year' } }])
      await expect(changed(data, undefined, rest)).rejects.toThrow(/once for each “state”/)
  })

  it('leave codes as they are, in conditions and as predictors', async () => {
    const codes = { month: range(120, (i) => 1 + (i % 12)), crisis: range(120, (i) => Number(i >= 100)) }
    const early = await changed(codes, formula('mean(price where month < 7)'))
    expectValues(early, [meanRise((i) => i % 12 < 6)])
    expect(warningOf(early, 'codes-kept').message).toContain('“month”')
    const [calm, crisis] = [meanRise((i) => i < 100), meanRise((i) => i >= 100)]
    expectValues(await changed(codes, formula('mean(price where crisis == 0)')), [calm])
    expectValues(await changed(codes, { type: 'coefficients', response: 'price', predictors: ['crisis'] }), [
      calm,
      crisis - calm,
    ])
    expectValues(await changed(codes, formula('mean(price where price > 0)')), [meanRise((i) => rises[i] > 0)])
    expectValues(await changed(codes, formula('mean(crisis)')), [1 / 119])
    await expect(changed(codes, formula('mean(crisis > 0)'))).rejects.toThrow(/no changes to take/)
  })
})
