import { proposalsFor } from '@engine/analyses/run-analysis'
import { expect, test } from 'vitest'
import { codesOf, expectNear, normals, range, tableOf } from '../../support'
import { analysisOf, errorsOf, validate } from '../analyses/prediction/helpers'

const ROWS = 60
const [y, x] = [normals(ROWS, 1), normals(ROWS, 2)]
const dateOf = (i) => new Date(Date.UTC(2020, 0, 1 + i * i))
const fields = { predictors: ['x'], scheme: { type: 'rolling-origin' } }
const jumbled = range(ROWS, (i) => (i * 37) % ROWS)
const dataOf = (rows, more = {}) => ({ y: rows.map((i) => y[i]), x: rows.map((i) => x[i]), ...more })
const errorsInOrder = async (rows) => errorsOf(await validate(dataOf(rows), fields))

test.each([
  ['in no order', jumbled],
  ['in order of the year alone', jumbled.toSorted((a, b) => dateOf(a).getUTCFullYear() - dateOf(b).getUTCFullYear())],
])('a backtest follows the dates of rows %s', async (_, rows) => {
  const date = rows.map(dateOf)
  const result = await validate(dataOf(rows, { year: date.map((day) => day.getUTCFullYear()), date }), fields)
  expectNear(errorsOf(result), await errorsInOrder(range(ROWS)), 1e-10)
  expect(result.analysis.scheme.orderBy).toBe('date')
  expect(codesOf(result)).toContain('reordered')
})

test('the window asks first, and either answer settles it', async () => {
  const data = dataOf(jumbled, { date: jumbled.map(dateOf) })
  const [{ fixes }] = proposalsFor(tableOf(data), analysisOf(fields))
  for (const [answer, rows] of [range(ROWS), jumbled].entries()) {
    const answered = { ...fields, ...fixes[answer].change }
    expect(proposalsFor(tableOf(data), analysisOf(answered))).toEqual([])
    const result = await validate(data, answered)
    expectNear(errorsOf(result), await errorsInOrder(rows), 1e-10)
    expect(codesOf(result)).toEqual([])
  }
})

test('two dates that disagree are refused', async () => {
  const data = dataOf(jumbled, { date: jumbled.map(dateOf), paid: range(ROWS, (i) => dateOf((i * 11) % ROWS)) })
  await expect(validate(data, fields)).rejects.toThrow(/“date” and “paid” could be the time/)
})

test.each([
  ['the rows have a time of their own', { joined: jumbled.map(dateOf), t: range(ROWS) }],
  ['they are birthdays', { 'date of birth': jumbled.map(dateOf) }],
])('dates in no order are passed by where %s', async (_, more) => {
  const result = await validate(dataOf(range(ROWS), more), fields)
  expect(errorsOf(result)).toEqual(await errorsInOrder(range(ROWS)))
  expect(codesOf(result)).toEqual([])
})
