import { orderOf } from '@engine/math/order'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../support'

const anyValue = fc.oneof(fc.double(), fc.integer({ min: -3, max: 3 }), fc.double({ min: 1, max: 1 + 1e-12 }))

test('agrees with a stable sort, on ties, extremes and NaN too', () => {
  fc.assert(
    fc.property(fc.array(anyValue, { maxLength: 400, size: 'max' }), (values) => {
      const compare = (a, b) => (a < b ? -1 : a > b ? 1 : Number(Number.isNaN(a)) - Number(Number.isNaN(b)))
      expect([...orderOf(values)]).toEqual(range(values.length).sort((a, b) => compare(values[a], values[b])))
    }),
    { seed: 1, numRuns: 200 },
  )
})
