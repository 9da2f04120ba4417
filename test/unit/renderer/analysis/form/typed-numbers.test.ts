import fc from 'fast-check'
import { expect, test } from 'vitest'
import { NUMERAL, SWEEP } from '../../../../../renderer/analysis/form/typed-numbers'

test.each([
  ['3', 3],
  ['1-4', [1, 2, 3, 4]],
  ['1 – 3, 10', [1, 2, 3, 10]],
  ['1 3 5', [1, 3, 5]],
  ['1, 3,', [1, 3]],
  ['1 to 7 by 3', [1, 4, 7]],
  ['0.1-0.3 by 0.1', [0.1, 0.2, 0.3]],
  ['1e-3, 1e-2', [0.001, 0.01]],
])('reads the sweep %s', (text, values) => expect(SWEEP.read(text)).toEqual(values))

test.each(['5-1', '1-', 'few', '1-5 by 0', ','])('keeps %s as text, for the form to refuse', (text) => {
  expect(SWEEP.read(text)).toBe(text)
})

test('a huge range is cut short, yet stays too long for a sweep', () => {
  expect(SWEEP.read('1-1e12')).toHaveLength(501)
})

test('reads back any sweep that it writes', () => {
  const value = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.double({ min: 1e-9, max: 1e6, noNaN: true }))
  const sweeps = fc.uniqueArray(value, { minLength: 2 })
  fc.assert(
    fc.property(sweeps, (values) => void expect(SWEEP.read(SWEEP.write(values))).toEqual(values)),
    { seed: 1 },
  )
})

test.each([
  ['10,000', 10_000],
  ['0,95', 0.95],
  ['0,999', 0.999],
  ['-3', -3],
  ['0x10', '0x10'],
])('reads the number %s', (text, value) => expect(NUMERAL.read(text)).toBe(value))
