import { proposalsFor } from '@engine/analyses/run-analysis'
import { expect, test } from 'vitest'
import { average, codesOf, expectNear, normals, range, tableOf } from '../../support'
import { boot, formula } from '../analyses/bootstrap/helpers'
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

const otherDates = range(ROWS, (i) => dateOf((i * 11) % ROWS))
const squaredChange = async (data) => (await boot(data, formula('mean((y - lag(y))^2)'))).estimates[0].value
const SQUARED_CHANGE = average(range(ROWS - 1, (i) => (y[i + 1] - y[i]) ** 2))

test.each([
  ['two dates disagree', { ordered: jumbled.map(dateOf), paid: otherDates }, '“ordered” and “paid” could each be'],
  [
    'another year is sorted',
    { sold: jumbled.map(dateOf), year: range(ROWS, (i) => 2000 + (i >> 3)) },
    '“sold” and “year”',
  ],
  ['the only date is an expiry', { expiry: jumbled.map(dateOf) }, '“expiry” could be the time'],
])('a backtest and a lag are refused where %s', async (_, more, cause) => {
  await expect(validate(dataOf(jumbled, more), fields)).rejects.toThrow(cause)
  await expect(squaredChange(dataOf(jumbled, more))).rejects.toThrow(cause)
})

test.each([
  ['a sorted month', (rows) => ({ date: rows.map(dateOf), month: range(ROWS, (i) => 1 + Math.floor(i / 5)) })],
  ['a sorted date of hire', (rows) => ({ date: rows.map(dateOf), hired: range(ROWS, dateOf) })],
  ['another jumbled date', (rows) => ({ date: rows.map(dateOf), paid: otherDates })],
  ['nothing, as Unix time', (rows) => ({ ts: rows.map((i) => dateOf(i) / 1000) })],
  ['nothing, as TIME_PERIOD', (rows) => ({ TIME_PERIOD: rows.map((i) => 1950 + i) })],
  ['nothing, as seasons', (rows) => ({ when: rows.map((i) => `${1950 + i}-${1951 + i}`) })],
  ['nothing, as FY24', (rows) => ({ when: rows.map((i) => `FY${1950 + i}`) })],
  [
    'the year built, as YrSold and MoSold',
    (rows) => ({
      YearBuilt: range(ROWS, (i) => 1900 + ((i * i) % 17)),
      YrSold: rows.map((i) => 2006 + Math.floor(i / 12)),
      MoSold: rows.map((i) => 1 + (i % 12)),
    }),
  ],
])('a jumbled time is followed beside %s', async (_, columnsOf) => {
  const data = dataOf(jumbled, columnsOf(jumbled))
  expectNear(errorsOf(await validate(data, fields)), await errorsInOrder(range(ROWS)), 1e-10)
  expectNear(await squaredChange(data), SQUARED_CHANGE, 1e-12)
})

test('irregular dates in order outweigh regular ones that are jumbled', async () => {
  const data = dataOf(range(ROWS), { date: range(ROWS, dateOf), year: jumbled.map((i) => 1950 + i) })
  expectNear(await squaredChange(data), SQUARED_CHANGE, 1e-12)
})

test('two exports that were pasted the wrong way round are put in order', async () => {
  const rows = range(ROWS, (i) => (i + 25) % ROWS)
  expectNear(await squaredChange(dataOf(rows, { date: rows.map(dateOf) })), SQUARED_CHANGE, 1e-12)
})

test.each(['week', 'round'])('a backtest is refused where “%s” starts again for each series', async (name) => {
  const more = { [name]: range(ROWS, (i) => 1 + (i % 30)), plot: range(ROWS, (i) => (i < 30 ? 'a' : 'b')) }
  await expect(validate(dataOf(range(ROWS), more), fields)).rejects.toThrow(`“${name}” could be the time`)
})

test('a fiscal year whose rows start in January is called into doubt', async () => {
  const more = { FY: range(ROWS, (i) => 2010 + Math.floor(i / 12)), month: range(ROWS, (i) => 1 + (i % 12)) }
  expect(codesOf(await validate(dataOf(range(ROWS), more), fields))).toEqual(['fiscal-start'])
})

test.each([
  ['the rows have a time of their own', { joined: jumbled.map(dateOf), t: range(ROWS) }],
  ['they are birthdays', { 'date of birth': jumbled.map(dateOf) }],
])('dates in no order are passed by where %s', async (_, more) => {
  const result = await validate(dataOf(range(ROWS), more), fields)
  expect(errorsOf(result)).toEqual(await errorsInOrder(range(ROWS)))
  expect(codesOf(result)).toEqual([])
})
