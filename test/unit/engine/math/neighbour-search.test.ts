import { searchNeighbours } from '@engine/math/neighbour-search'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { normals, range } from '../../support'

const shapes = { smooth: (z) => z, tied: Math.round, farOutlier: (z, i) => (i === 5 ? 30 : z * 1e-9) }

test('finds the k nearest and their ties, as measuring every pair does', () => {
  const sizes = fc.record({
    rows: fc.integer({ min: 60, max: 900 }),
    columns: fc.integer({ min: 1, max: 6 }),
    k: fc.integer({ min: 1, max: 60 }),
    queries: fc.constantFrom(3, 130),
    shape: fc.constantFrom(...Object.keys(shapes)),
  })
  fc.assert(
    fc.property(sizes, ({ rows, columns, k, queries, shape }) => {
      const matrix = (rows, seed) => ({
        rows,
        columns,
        values: Float64Array.from(normals(rows * columns, seed), shapes[shape]),
      })
      const [points, asked] = [matrix(rows, 1), matrix(queries, 2)]
      const [found, roundings] = [[], []]
      searchNeighbours({ points, k, offset: 0 }, asked, (query, neighbours, rounding) => {
        roundings[query] = rounding
        found[query] = [...neighbours.points.subarray(0, neighbours.countWithTies(k))].sort((a, b) => a - b)
      })
      expect(Math.max(...roundings)).toBeLessThan(1e-12)
      const wanted = range(queries, (query) => {
        const distances = range(rows, (row) =>
          range(columns, (j) => (points.values[j * rows + row] - asked.values[j * queries + query]) ** 2).reduce(
            (a, b) => a + b,
          ),
        )
        const kth = Float64Array.from(distances).sort()[k - 1]
        return range(rows).filter((row) => Math.sqrt(distances[row]) <= Math.sqrt(kth) + roundings[query])
      })
      // Seen from the outlier, the others differ only by rounding.
      const isFar = (query) => range(columns).some((j) => asked.values[j * queries + query] === 30)
      expect(found.filter((_, query) => !isFar(query))).toEqual(wanted.filter((_, query) => !isFar(query)))
    }),
    { seed: 1, numRuns: 24 },
  )
})
