import { expect, it } from 'vitest'
import { columnHistogram } from '@engine/editing/column-histogram'

const of = (values: number[], type = 'number') => columnHistogram({ type, values: Float64Array.from(values) })

it('counts levels and small whole numbers one by one, and skips what is missing', () => {
  expect(of([0, 2, 2, NaN, 1], 'category')).toEqual([1, 1, 2])
  expect(of([5, 7, 7])).toEqual([1, 0, 2])
  expect([of([NaN]), of([0.5, 0.5])]).toEqual([[], [2]])
})

it('shows an even spread as even', () => {
  expect(of(Array.from({ length: 60 }, (_, i) => i))).toEqual(Array(15).fill(4))
  expect(of(Array.from({ length: 64 }, (_, i) => i + 0.5))).toEqual(Array(16).fill(4))
})
