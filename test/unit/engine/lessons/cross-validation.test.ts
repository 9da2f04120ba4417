import fc from 'fast-check'
import { FLEXIBILITIES } from '@shared/contracts/lessons/finding-truth'
import { FOLD_COUNTS } from '@shared/contracts/lessons/k-fold'
import { expect, test } from 'vitest'
import { autoregressive, average, expectNear, range, tableOf } from '../../support'
import { controlsOf, inWorkbench, isFalling, numbersOf } from './helpers'

test('training error only falls, while test error is a U made of bias, variance and noise', async () => {
  const { byFlexibility: all, best, noise } = await numbersOf('training-error', { noise: 1.5 })
  expect(isFalling(all.map(({ training }) => training))).toBe(true)
  expect(isFalling(all.slice(0, 8).map(({ squaredBias }) => squaredBias))).toBe(true)
  expect(isFalling(all.map(({ variance }) => -variance))).toBe(true)
  expect(best).toBeGreaterThan(3)
  expect(best).toBeLessThan(10)
  expect(noise).toBe(2.25)
  // A straight line's variance is 2σ²/n, and any linear smoother's optimism is 2σ² df / n.
  expectNear(all[0].variance, (2 * 2.25) / 50, 0.15)
  for (const { df, test, training, squaredBias, variance } of all) {
    expect(squaredBias + variance + noise).toBeCloseTo(test, 10)
    expect(Math.abs(test - training - (2 * 2.25 * df) / 50)).toBeLessThan(0.12)
  }
})

test('single splits differ in level but agree on degree 2, and leave-one-out is R’s', async () => {
  const { holdout, kFold, leaveOneOut } = await numbersOf('one-split')
  // From boot::cv.glm on the Auto data.
  expectNear(leaveOneOut.slice(0, 5), [24.23151, 19.24821, 19.33498, 19.42443, 19.03321], 1e-6)
  expect(holdout[9].range).toBeGreaterThan(10 * kFold[9].range)
  expect(holdout[9].agreeing).toBe(10)
  for (const { errors } of kFold) expectNear(errors[1], 19.248, 0.02)
})

test.each(['numbers', 'classes'])('the weighted average of the folds tests every row once, for %s', async (target) => {
  const { byCount, data } = await numbersOf('k-fold', { target }, { steps: 1 })
  const lossOf = (y, predicted) => (target === 'numbers' ? (y - predicted) ** 2 : Number(y !== Number(predicted > 0.5)))
  expect(byCount.map(({ folds }) => folds.length)).toEqual(FOLD_COUNTS)
  for (const { folds } of byCount) {
    expect(folds.flatMap(({ rows }) => rows).sort((a, b) => a - b)).toEqual(range(43))
    const losses = folds.map(({ rows, predicted }) => rows.map((row, i) => lossOf(data.y[row], predicted[i])))
    folds.forEach((fold, k) => {
      expect(fold.error).toBeCloseTo(average(losses[k]), 9)
      expect(fold.average).toBeCloseTo(average(losses.slice(0, k + 1).flat()), 9)
    })
  }
  const { candidates } = await inWorkbench('k-fold', { target })
  expect(candidates[0].error).toBeCloseTo(byCount[2].folds[4].average, 9)
})

test('two folds overstate the error, and leave-one-out is nearly unbiased', async () => {
  const { byCount } = await numbersOf('k-fold', {}, { steps: 100 })
  expect(byCount[0].bias).toBeGreaterThan(0.12)
  expect(byCount[0].spread).toBeGreaterThan(byCount[3].spread)
  expect(Math.abs(byCount[5].bias)).toBeLessThan(0.08)
})

test('residual / (1 − leverage) is the residual of the refit, wherever the point is dragged', async () => {
  const place = fc.integer({ min: 0, max: 150 }).map((tenths) => tenths / 10)
  const controls = fc.record({ x: place, y: place, shape: fc.constantFrom('line', 'parabola') })
  const holds = fc.asyncProperty(controls, fc.nat(1000), async (given, seed) => {
    const { rows } = await numbersOf('leverage', { ...given }, { seed })
    const centre = average(rows.map(({ x }) => x))
    const squares = 12 * average(rows.map(({ x }) => (x - centre) ** 2))
    for (const { x, leverage, residual, shortcut, refit } of rows) {
      expect(residual / (1 - leverage)).toBeCloseTo(refit, 7)
      expect(shortcut).toBeCloseTo(refit, 7)
      if (given.shape === 'line') expect(leverage).toBeCloseTo(1 / 12 + (x - centre) ** 2 / squares, 10)
    }
  })
  await fc.assert(holds, { seed: 1, numRuns: 40 })
})

test('cross-validation chooses a flexibility whose true error is near the lowest', async () => {
  const draws = await Promise.all(range(8, (seed) => numbersOf('finding-truth', {}, { seed })))
  const over = (read) => range(3, (curve) => average(draws.map(({ curves }) => read(curves[curve]))))
  for (const scheme of ['tenFold', 'leaveOneOut']) {
    const excess = over((curve) => curve.test.errors[curve[scheme].best] / Math.min(...curve.test.errors))
    expect(Math.max(...excess)).toBeLessThan(1.1)
    expect(isFalling(over((curve) => -FLEXIBILITIES[curve[scheme].best]))).toBe(true)
  }
})

test('junk lowers training error and raises cross-validated error', async () => {
  const draws = await Promise.all(range(5, (seed) => numbersOf('junk-predictors', {}, { seed })))
  for (const { bySize, best } of draws) {
    expect(isFalling(bySize.map(({ training }) => training))).toBe(true)
    expect(best).toBeGreaterThanOrEqual(5)
    expect(best).toBeLessThan(15)
    expect(bySize[29].error).toBeGreaterThan(1.2 * bySize[4].error)
  }
  // With p normal predictors and n rows, least squares has the test error σ²(1 + 1/n)(n − 2)/(n − p − 2).
  expectNear(average(draws.map(({ bySize }) => bySize[29].test)), ((61 / 60) * 58) / 28, 0.2)
})

test('screening before the split finds an error near 0 in noise, and screening inside finds about 50%', async () => {
  expect(controlsOf('wrong-way')).toEqual({ predictors: 5000, keep: 100 })
  const { wrong, right, guessing } = await numbersOf('wrong-way', {}, { steps: 25 })
  expect(wrong.mean).toBeLessThan(0.03)
  expect(Math.abs(right.mean - 0.5)).toBeLessThan(0.06)
  expect(guessing).toBe(0.5)
  expect((await inWorkbench('wrong-way')).candidates[0].error).toBe(right.each[0])
}, 20_000)

test('the two ways run on the same rows of a user’s table, and agree when nothing is screened out', async () => {
  const noise = autoregressive(40 * 201, 0)
  const data = Object.fromEntries(range(201, (j) => [`g${j}`, noise.slice(40 * j, 40 * j + 40)]))
  data.g7[3] = null
  const { rows, predicts, wrong, right } = await numbersOf(
    'wrong-way',
    { response: 'g0', keep: 10 },
    { own: tableOf(data), steps: 3 },
  )
  expect([rows, predicts]).toEqual([39, 'numbers'])
  expect(wrong.mean).toBeLessThan(0.7 * right.mean)
  const narrow = tableOf({ g0: data.g0, g1: data.g1, g2: data.g2 })
  const same = await numbersOf('wrong-way', { response: 'g0' }, { own: narrow, steps: 3 })
  expect(same.wrong).toEqual(same.right)
})

test('the two ways take a thousand rows of a longer table', async () => {
  const noise = autoregressive(9000, 0)
  const own = tableOf({ y: noise.slice(0, 3000), a: noise.slice(3000, 6000), b: noise.slice(6000) })
  expect((await numbersOf('wrong-way', { response: 'y', keep: 1 }, { own, steps: 1 })).rows).toBe(1000)
})
