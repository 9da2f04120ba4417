import { sigmoids } from '@engine/math/sigmoid'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test('agrees with its definition to the last digits, in the tails too', () => {
  fc.assert(
    fc.property(fc.integer({ min: -700e6, max: 50e6 }), (millionths) => {
      const x = millionths / 1e6
      expect(Math.abs(sigmoids(Float64Array.of(x))[0] * (1 + Math.exp(-x)) - 1)).toBeLessThan(1e-15)
    }),
    { seed: 1, numRuns: 2000 },
  )
  expect([...sigmoids(Float64Array.of(-Infinity, 0, Infinity, NaN))]).toEqual([0, 0.5, 1, NaN])
})
