import { expect, it } from 'vitest'
import { normals, range } from '../unit/support'
import { outcomeOf } from '../unit/engine/analyses/prediction/helpers'

const [SAMPLES, ROWS, PREDICTORS, LEVEL] = [600, 100, 20, 0.9]

it('the nested interval for prediction error covers within 4 points of its level', async () => {
  const slopes = range(PREDICTORS, (j) => (j < 4 ? 1 : 0))
  const covered = { nested: 0, naive: 0 }
  for (let seed = 0; seed < SAMPLES; seed++) {
    const [noise, ...x] = range(PREDICTORS + 1, (j) => normals(ROWS, seed * 100 + j))
    const y = noise.map((error, i) => x.reduce((total, column, j) => total + slopes[j] * column[i], error))
    const data = { ...Object.fromEntries(x.map((column, j) => [`x${j}`, column])), y }
    const { result } = await outcomeOf(data, { seed, interval: { level: LEVEL } })
    // With independent standard normal predictors and noise, this fit's true error is known exactly.
    const misses = result.chosen.coefficients.map(({ value }, j) => value - (slopes[j - 1] ?? 0))
    const truth = misses.reduce((total, miss) => total + miss * miss, 1)
    for (const method of Object.keys(covered)) {
      const [low, high] = result.interval[method]
      covered[method] += Number(low <= truth && truth <= high) / SAMPLES
    }
  }
  console.log(covered)
  expect(Math.abs(covered.nested - LEVEL)).toBeLessThan(0.04)
})
