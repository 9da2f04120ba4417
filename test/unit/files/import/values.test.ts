import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inferColumn, readLevel } from '../../../../electron/files/import/typed-cells'
import { numberParser, parseNumber } from '../../../../electron/files/import/values/numbers'
import { POINT, scanCell, scanned } from '../../../../electron/files/import/values/plain-number'
import { cellsOf, read } from './fixtures'

function infer(cells, options?) {
  const { column, warnings } = inferColumn('x', cells, options)
  return {
    values: cellsOf({ rows: cells.length, columns: [column] }).x,
    warnings,
    codes: warnings.map(({ code }) => code),
  }
}

test.each([
  [
    ['1,234.5', '12,000', '1,23,456'],
    [1234.5, 12000, 123456],
  ],
  [
    ['1.234,5', '12.000', '1 234,5', '1’234'],
    [1234.5, 12000, 1234.5, 1234],
  ],
  [
    ['0,125', '1,375'],
    [0.125, 1.375],
  ],
  [
    ['10%', '1.1 %', '-5%'],
    [0.1, 0.011, -0.05],
  ],
  [
    ['$1,200', '($3.50)', '-$4', '$ -'],
    [1200, -3.5, -4, 0],
  ],
  [
    ['−2', '3-', '+4', '.5', '1E3', '１２'],
    [-2, -3, 4, 0.5, 1000, 12],
  ],
  [
    ['2024-01-02', '2024/1/3 10:30', '4 Jan 2024', 'January 5, 2024', '06JAN2024', 'Feb 2024'],
    ['2024-01-02', '2024-01-03T10:30:00', '2024-01-04', '2024-01-05', '2024-01-06', '2024-02-01'],
  ],
  [
    ['2024-01-02T01:00:00+02:00', '1/13/2024 12:05 AM'],
    ['2024-01-01T23:00:00', '2024-01-13T00:05:00'],
  ],
  [
    ['02/01/2024', '25/02/2024'],
    ['2024-01-02', '2024-02-25'],
  ],
  [['02.01.2024'], ['2024-01-02']],
  [
    [
      '2024年1月2日',
      '2024. 01. 03.',
      '04JAN2024:10:30:00',
      '2024/01/05 3:04:05 PM GMT+1',
      'Sat Jan 06 2024 10:00:00 GMT+0100 (CET)',
    ],
    ['2024-01-02', '2024-01-03', '2024-01-04T10:30:00', '2024-01-05T14:04:05', '2024-01-06T09:00:00'],
  ],
  [
    ['2020-01', '2020/02', '03/2020', '2020M04', '2010-11'],
    ['2020-01-01', '2020-02-01', '2020-03-01', '2020-04-01', '2010-11-01'],
  ],
  [
    ['2009-10', '2010-11', '2011-12', '2012-13'],
    ['2009-10', '2010-11', '2011-12', '2012-13'],
  ],
  [
    ['1001-01', '1001-02'],
    ['1001-01', '1001-02'],
  ],
  [
    ['2024-01-02 10:30:15.25', '2024-01-02 10:30:15.1234567'],
    ['2024-01-02T10:30:15.250', '2024-01-02T10:30:15.123'],
  ],
  [
    ['none', 'mild', '-', 'Na'],
    ['none', 'mild', '-', 'Na'],
  ],
])('%j is read with no remark', (cells, values) => expect(infer(cells)).toEqual({ values, warnings: [], codes: [] }))

test.each([
  ['read-as-missing', ['1', 'NA', '#DIV/0!', 'none', '-', ''], [1, null, null, null, null, null]],
  ['infinite-values', ['1', '-Inf'], [1, null]],
  ['codes-as-text', ['007', '12'], ['007', '12']],
  ['codes-as-text', ['9007199254740993', '1'], ['9007199254740993', '1']],
  ['merged-case', ['Yes', 'YES', 'no'], ['yes', 'yes', 'no']],
  ['ambiguous-case', ['oak', 'oak.'], ['oak', 'oak.']],
  ['codes-as-text', ['="007"', '="12"'], ['007', '12']],
  ['lost-characters', ['caf\ufffd', 'tea'], ['caf\ufffd', 'tea']],
  ['mixed-units', ['10%', '20'], [0.1, 20]],
  ['mixed-column', ['1', '2', '3+', '3+'], ['1', '2', '3+', '3+']],
  [
    'stray-text',
    ['2024-01-02', '2024-02-30', '2024-01-03', '2024-01-04'],
    ['2024-01-02', null, '2024-01-03', '2024-01-04'],
  ],
  ['two-digit-years', ['13/01/29', '13/01/30'], ['2029-01-13', '1930-01-13']],
])('%s is reported for %j', (code, cells, values) => expect(infer(cells)).toMatchObject({ values, codes: [code] }))

test.each([
  [
    ['1,234', '2,500'],
    [1234, 2500],
    [1.234, 2.5],
  ],
  [
    ['1.234', '2,5', '3.100', '4.200'],
    [1234, 2.5, 3100, 4200],
    [1.234, null, 3.1, 4.2],
  ],
  [['02/01/2024'], ['2024-01-02'], ['2024-02-01']],
  [
    ['AA', 'Aa', 'AA'],
    ['AA', 'Aa', 'AA'],
    ['AA', 'AA', 'AA'],
  ],
  [
    ['EU', 'NA', 'SA'],
    ['EU', 'NA', 'SA'],
    ['EU', null, 'SA'],
  ],
])('%j raises a question that either answer settles', (cells, assumed, other) => {
  const { values, warnings } = infer(cells)
  expect(values).toEqual(assumed)
  const answers = warnings[0].fixes.map(({ change }) => infer(cells, change))
  expect(answers.map((answer) => answer.values)).toEqual([other, assumed])
  expect(answers.flatMap(({ codes }) => codes)).not.toContain(warnings[0].code)
})

test('a column takes the conventions that the others show', async () => {
  const { cells, codes } = await read('a\tb\tc\td\n1,5\t1,234\t1/13/2024\t02/01/2024\n')
  expect([cells.b, cells.d, codes]).toEqual([[1.234], ['2024-02-01'], []])
})

test('day counts in a column named like a date raise a question', async () => {
  const text = 'Visit date,income\n45292,45000\n45293,46000\n'
  const [{ fixes }] = (await read(text)).warnings
  expect((await read(text, fixes[0].change)).cells).toEqual({
    'Visit date': ['2024-01-01', '2024-01-02'],
    income: [45000, 46000],
  })
})

test('numbers that could be months raise a question', () => {
  const cells = ['01.2020', '02.2020', '10.2021']
  expect(infer(cells, infer(cells).warnings[0].fixes[0].change).values).toEqual([
    '2020-01-01',
    '2020-02-01',
    '2021-10-01',
  ])
})

test('a word that recurs in a long column of numbers is kept', () => {
  const chromosomes = Array.from({ length: 2300 }, (_, row) => String(row % 23 || 'X'))
  expect(infer(chromosomes)).toMatchObject({ values: chromosomes, codes: ['mixed-column'] })
})

test('stray words are listed by their rows in the file', async () => {
  const { warnings } = await read('Title\n\na,b\n1,1\n2,2\n3,oops\n4,4\n5,5\n')
  expect(warnings[0].message).toContain('“oops” (row 6)')
})

test('types and spellings of missing can be set', () => {
  expect(infer(['1.50', '2'], { types: { x: 'category' } }).values).toEqual(['1.50', '2'])
  expect(infer(['45292', '20240102'], { types: { x: 'date' } }).values).toEqual(['2024-01-01', '2024-01-02'])
  expect(infer(['2024 Q2', 'Q3-2024', 'Feb-24'], { types: { x: 'date' } }).values).toEqual([
    '2024-04-01',
    '2024-07-01',
    '2024-02-01',
  ])
  expect(infer(['-999', '-999.0', '2'], { missing: ['-999'] }).values).toEqual([null, null, 2])
})

test('a typed level is trimmed, and NA is one only where it is already', () => {
  expect([readLevel(' 007 '), readLevel('NA'), readLevel('NA', true)]).toEqual(['007', null, 'NA'])
})

test('a spelling that was learnt from one number reads every other as the careful reading does', () => {
  const spellings = [
    '9,999.99',
    '($999,999)',
    '-9.999,9 €',
    '9.999',
    '9,999',
    '99.9%',
    '9%',
    '.99',
    '999-',
    '9 999',
    '999',
  ]
  const digits = fc.array(fc.constantFrom(...'00123456789'), { minLength: 9, maxLength: 9 })
  const property = fc.property(fc.constantFrom(...spellings), digits, (spelling, drawn) => {
    const text = spelling.replace(/9/g, (_, at) => drawn[at])
    expect(numberParser(spelling)(text)).toEqual(parseNumber(text))
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

test('a time is read and written as Date reads and writes it', () => {
  const property = fc.property(
    fc.integer({ min: -3e13, max: 2.5e14 }),
    fc.constantFrom(1, 1000, 86_400_000),
    (drawn, unit) => {
      const date = new Date(drawn - (drawn % unit))
      const [written] = infer([date.toISOString()]).values
      expect(date.toISOString().startsWith(written)).toBe(true)
      expect(new Date(written.includes('T') ? `${written}Z` : written)).toEqual(date)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('the quick scan gives the bits that Number gives, and the form that the careful reading gives', () => {
  const digits = (maxLength) =>
    fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: 1, maxLength, size: 'max' })
  const written = fc
    .tuple(fc.constantFrom('', '-'), digits(12), digits(18), fc.constantFrom('', '', 'e-7', 'E+30'))
    .map(([sign, whole, fraction, power]) => `${sign}${whole}.${fraction}${power}`)
  const halfWay = fc.constantFrom('9007199254740993', '9007199254740993.0', '4503599627370497.5', '007')
  fc.assert(
    fc.property(fc.oneof(written, halfWay, fc.double({ noNaN: true, noDefaultInfinity: true }).map(String)), (text) => {
      const form = parseNumber(text).form
      return scanCell(text, POINT) && Object.is(scanned.value, Number(text)) && scanned.form === form
    }),
    { seed: 1, numRuns: 20_000 },
  )
})
