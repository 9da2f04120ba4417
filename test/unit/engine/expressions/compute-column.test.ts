import { computeColumn } from '@engine/expressions/compute-column'
import { cellOf } from '@engine/table/table'
import { nameInFormula, textInFormula } from '@shared/contracts/formula-language'
import { InputError } from '@shared/contracts/input-error'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { range, tableOf } from '../../support'

const table = tableOf({
  x: [4, 0, null],
  'body mass': [1, 2, 3],
  species: ['Adelie', 'Gentoo', 'Adelie'],
  grade: ['1', '2', '2'],
  day: ['2024-01-01', '2024-01-31', '2024-03-01'].map((text) => new Date(text)),
})
const cells = (formula, from = table) => range(from.rows, (row) => cellOf(computeColumn(from, formula).column, row))

it.each([
  ['2 * 3^2', 18],
  ['-3^2', -9],
  ['2^3^2', 512],
  ['2^-1 * 4', 2],
  ['8 / 4 / 2', 1],
  ['8 - 4 - 2', 2],
  ['-2 * -(1 + 2)', 6],
  ['2 ** 3 × 2 − 1', 15],
  ['1 + 1 == 2 and not 1 > 2', 1],
  ['1 or 0 and 0', 1],
  ['ROUND(1.005, 2)', 1.01],
  ['round(-2.5)', -3],
  ['1.5e2 + .5', 150.5],
])('%s is %d', (formula, value) => expect(cells(formula)[0]).toBe(value))

it.each([
  ['x / `body mass`', [4, 0, null]],
  ['lag(`body mass`, 2)', [null, null, 1]],
  ['lag(species)', [null, 'Adelie', 'Gentoo']],
  ['species == "Adelie" and not missing(x)', [1, 0, 0]],
  ["x > 3 or species = 'Adelie'", [1, 0, 1]],
  ['x > 3', [1, 0, null]],
  ['grade == 2', [0, 1, 1]],
  ['if(x > 0, "big", species)', ['big', 'Gentoo', null]],
  ['if(x > 0, log2(x), -1)', [2, -1, null]],
  ['day >= "2024-01-31"', [0, 1, 1]],
  ['day - lag(day)', [null, 30, 30]],
])('works out %s in each row', (formula, expected) => expect(cells(formula)).toEqual(expected))

it('counts undefined rows apart from missing ones', () => {
  expect(cells('1 / log(x) * 0')).toEqual([0, null, null])
  expect(computeColumn(table, '1 / log(x) * 0').notes).toEqual([expect.stringContaining('undefined in 1 row')])
})

it.each([
  ['log(x', /never closed.*character 4: log▸\(x/],
  ['x +', /ends too soon.*character 4/],
  ['body mass', /backticks.*character 6/],
  ['1 + y', /no column named “y”.*character 5/],
  ['constructor(x)', /no function named “constructor”/],
  ['1 < x < 3', /chained/],
  ['x * 0,5', /decimals with a point/],
  ['log(x, 2)', /too many arguments/],
  ['species + 1', /text, where a number is needed/],
  ['species == "adelie"', /no level “adelie”/],
  ['day > "2024-02-30"', /not a date/],
  ['mean(x)', /summarises many rows/],
  ['x; 1', /“;” has no meaning/],
  [`${'('.repeat(200)}x${')'.repeat(200)}`, /nest at most 100/],
  ...['(', '-', 'abs(', 'x^'].map((start) => [`${start.repeat(10_000)}x`, /nest at most|too long|at most/]),
])('points at the fault in formula %#', (formula, message) =>
  expect(() => computeColumn(table, formula)).toThrow(message),
)

it('works out the longest formula allowed', () => expect(cells(range(500, () => 'x').join('+'))[0]).toBe(2000))

it('can quote any name and any level', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab `"\'“”\\\n1(é'), minLength: 1 })
  const property = fc.property(fc.oneof(text, fc.constant('and')), text, (name, level) => {
    expect(cells(`${nameInFormula(name)} == ${textInFormula(level)}`, tableOf({ [name]: [level, 'zz'] }))).toEqual([
      1, 0,
    ])
  })
  fc.assert(property, { seed: 1 })
})

it('meets any text with a column or a plain error', () => {
  const pieces = fc.constantFrom(
    ...'x species day 1 "a" ( ) , + - ^ == < and not where if( lag( log( missing( `'.split(' '),
  )
  const property = fc.property(fc.array(pieces, { maxLength: 7 }), (words) => {
    try {
      expect(computeColumn(table, words.join(' ')).column.values).toHaveLength(3)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 3000 })
})
