import { splineAt, SplineSmoother } from '@engine/math/smoothing-spline'
import { expect, test } from 'vitest'
import { normals, range } from '../../support'

const smooth = (x, y, df) =>
  new SplineSmoother({
    x: Float64Array.from(x),
    y: Float64Array.from(y),
    counts: new Float64Array(x.length).fill(1),
  }).withDegreesOfFreedom(df)

test.each([2, 2.01, 7.5, 20])('the smoother’s trace is %f, even with knots a billionth apart', (df) => {
  const x = range(30, (i) => (i % 5 === 1 ? i - 1 + 1e-9 : i))
  const trace = x.reduce(
    (total, _, i) =>
      total +
      smooth(
        x,
        range(30, (j) => Number(i === j)),
        df,
      ).values[i],
    0,
  )
  expect(trace).toBeCloseTo(df, 6)
})

test('a straight line is kept, beyond the ends too, on 50,000 knots', () => {
  const x = normals(50_000, 1).sort((a, b) => a - b)
  const spline = smooth(
    x,
    x.map((value) => 3 - 2 * value),
    10,
  )
  for (const at of [-9, 0.123, 9]) expect(splineAt(spline, at)).toBeCloseTo(3 - 2 * at, 6)
})

test('as many degrees of freedom as knots interpolate', () => {
  const y = normals(8, 1)
  smooth(range(8), y, 8).values.forEach((value, i) => expect(value).toBeCloseTo(y[i], 5))
})
