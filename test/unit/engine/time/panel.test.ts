import { expect, test } from 'vitest'
import { average, expectNear, normals, range } from '../../support'
import { boot, formula } from '../analyses/bootstrap/helpers'

const ROWS = 120
const y = normals(ROWS, 1)
const dates = (perDay) => range(ROWS, (i) => new Date(Date.UTC(2024, 0, 1 + Math.floor(i / perDay))))
const meanChange = (columns) => boot({ ...columns, y }, formula('mean(y - lag(y, 1))'), { scheme: { replicates: 20 } })

test.each([
  ['a date and a time of day', { date: dates(24), at: range(ROWS, (i) => `${i % 24}:00`) }],
  ['a date and rare remarks', { date: dates(24), event: range(ROWS, (i) => (i % 50 ? null : 'storm')) }],
  ['a month and a day', { month: range(ROWS, (i) => `m${Math.floor(i / 30)}`), day: range(ROWS, (i) => i % 30) }],
  [
    'a year and a month',
    { tax_year: range(ROWS, (i) => `FY${Math.floor(i / 12)}`), month: range(ROWS, (i) => i % 12) },
  ],
])('one series with %s is no panel', async (_, columns) => {
  const { estimates } = await meanChange(columns)
  expectNear(estimates[0].value, average(range(ROWS - 1, (i) => y[i + 1] - y[i])), 1e-9)
})

test('a date that comes once for each city is a panel', () =>
  expect(meanChange({ date: dates(2), city: range(ROWS, (i) => 'ab'[i % 2]) })).rejects.toThrow(/several series/))
