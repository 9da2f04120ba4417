import { columnOf } from '@engine/math/matrix'
import { mergeMoments, momentsOf } from '@engine/math/moments'
import { multiply, Rows } from '@engine/math/rows'
import fc from 'fast-check'
import { Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { normals, range } from '../../support'

const matrix = (rows, columns, seed) => ({ rows, columns, values: Float64Array.from(normals(rows * columns, seed)) })
const dense = ({ rows, columns, values }) => Matrix.from1DArray(columns, rows, values).transpose()
const largestGap = (got, wanted) => got.reduce((gap, value, i) => Math.max(gap, Math.abs(value - wanted[i])), 0)
const [rowCounts, columnCounts] = [fc.integer({ min: 2, max: 700 }), fc.integer({ min: 1, max: 14 })]
const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 40 })

test('weighted cross-products agree with ml-matrix', () => {
  check(rowCounts, columnCounts, (rows, columns) => {
    const x = matrix(rows, columns, rows)
    const [weights, centres] = [range(rows, (i) => (i * 7) % 4), normals(columns, 1)]
    const centred = dense(x).subRowVector(centres)
    const wanted = centred.transpose().mmul(centred.clone().mulColumnVector(weights))
    expect(
      largestGap(
        Rows.of(x).crossProducts(Uint8Array.from(weights), Float64Array.from(centres)).products,
        wanted.to1DArray(),
      ),
    ).toBeLessThan(1e-9)
  })
})

test('products agree with ml-matrix, over several blocks too', () => {
  check(rowCounts, fc.integer({ min: 1, max: 150 }), columnCounts, (rows, depth, columns) => {
    const [a, b] = [matrix(rows, depth, 1), matrix(depth, columns, 2)]
    expect(largestGap(multiply(a, b).values, dense(a).mmul(dense(b)).transpose().to1DArray())).toBeLessThan(1e-11)
  })
})

test('merged moments are those of the rows together, and a constant column has no spread at all', () => {
  check(rowCounts, columnCounts, (rows, columns) => {
    const x = matrix(rows, columns, rows)
    columnOf(x, 0).fill(0.1)
    const merged = mergeMoments(
      ...[0, 1].map((side) =>
        momentsOf(Rows.of(x), Uint8Array.from(range(rows, (i) => Number(Number(i % 3 === 0) === side)))),
      ),
    )
    const centred = dense(x).center('column')
    expect(largestGap(merged.scatter, centred.transpose().mmul(centred).to1DArray())).toBeLessThan(1e-9)
    expect([merged.means[0], merged.scatter[0]]).toEqual([0.1, 0])
  })
})

test('sums and products over picked rows and columns agree with ml-matrix, after the kernel has been emptied too', () => {
  check(rowCounts, columnCounts, (rows, columns) => {
    const x = matrix(rows, columns + 2, rows)
    const picked = range(rows + 5, (i) => (i * 13) % rows)
    const some = Rows.of(x).pick(Int32Array.from(picked)).firstColumns(columns)
    const wanted = dense(x).selection(picked, range(columns))
    const [weights, vector] = [matrix(picked.length, 1, 3), matrix(columns, 1, 4)]
    expect(
      largestGap(some.sums(weights.values).sums, wanted.transpose().mmul(dense(weights)).to1DArray()),
    ).toBeLessThan(1e-10)
    for (let filler = 0; filler < 8; filler++)
      Rows.of({ rows: 10_000, columns: 4, values: new Float64Array(40_000).fill(NaN) }).row(0)
    expect(largestGap(some.timesVector(vector.values), wanted.mmul(dense(vector)).to1DArray())).toBeLessThan(1e-11)
  })
})
