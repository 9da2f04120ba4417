import { computeColumn } from '@engine/expressions/compute-column'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range, tableOf } from '../../support'

const DAYS = 20
const dayOf = (day) => new Date(Date.UTC(2024, 0, 1 + day))
/** Each price spells its series and its day, so the right lag is one less. */
const priceOf = ({ series, day }) => 1000 * series + day + 0.5
const panel = (count) => range(count * DAYS, (i) => ({ series: Math.floor(i / DAYS), day: i % DAYS }))
const dayBefore = (rows) => rows.map((row) => (row.day ? priceOf(row) - 1 : NaN))

function lagOf(rows, columns, formula = 'lag(price)') {
  const data = Object.fromEntries(Object.entries(columns).map(([name, cell]) => [name, rows.map(cell)]))
  const { column, notes } = computeColumn(tableOf({ price: rows.map(priceOf), ...data }), formula)
  return { values: [...column.values], note: notes.join(' ') }
}

const date = ({ day }) => dayOf(day)
const crop = ({ series }) => ['oats', 'rye', 'wheat'][series]

test('follows the dates within each series, in any order of the rows', () => {
  const all = panel(3)
  const property = fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (rows) => {
    const { values, note } = lagOf(rows, { date, crop })
    expect(values).toEqual(dayBefore(rows))
    expect(note).toBe('The lag follows “date”, within each “crop”.')
  })
  fc.assert(property, { seed: 1, numRuns: 50, examples: [[all], [all.toReversed()]] })
})

test('stays within stacked subjects that have no time', () => {
  const rows = panel(3)
  expect(lagOf(rows, { patient: ({ series }) => series }).values).toEqual(dayBefore(rows))
})

test('follows jumbled dates that keep no pace', () => {
  const rows = range(DAYS, (i) => ({ series: 0, day: (7 * i) % DAYS }))
  expect(lagOf(rows, { date: ({ day }) => dayOf(day * day) }).values).toEqual(dayBefore(rows))
})

test('does not reach across a gap', () => {
  const rows = panel(1).filter(({ day }) => day !== 9)
  const { values, note } = lagOf(rows, { date })
  expect(values).toEqual(dayBefore(rows).with(9, NaN))
  expect(note).toContain('1 gap')
})

test('is missing where it cannot tell the series apart, until they are named', () => {
  const rows = panel(4)
  const columns = { date, shop: ({ series }) => 'ab'[series >> 1], item: ({ series }) => 'xy'[series % 2] }
  const unnamed = lagOf(rows, columns)
  expect(unnamed.values).toEqual(rows.map(() => NaN))
  expect(unnamed.note).toContain('several series')
  expect(lagOf(rows, columns, 'lag(price, 1, shop, item)').values).toEqual(dayBefore(rows))
})

test('is the row above, with nothing to say, where there is no time or series', () => {
  const rows = panel(1)
  expect(lagOf(rows, {})).toEqual({ values: dayBefore(rows), note: '' })
})

test('takes a number for the series to mean that there is one', () => {
  const rows = panel(2)
  const { values } = lagOf(rows, { patient: ({ series }) => series }, 'lag(price, 1, 1)')
  expect(values).toEqual([NaN, ...rows.slice(0, -1).map(priceOf)])
})
