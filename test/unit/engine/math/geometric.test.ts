import { Geometric } from '@engine/math/geometric'
import { Random } from '@engine/math/random'
import { expect, it } from 'vitest'

const DRAWS = 200_000

it.each([1, 2.5, 20, 5000])('follows the geometric law with mean %d, up to its cap', (mean) => {
  const most = 10_000
  const draws = new Int32Array(DRAWS)
  new Geometric(mean, most).fill(new Random(1), draws)
  expect(draws.every((value) => value >= 1 && value <= most)).toBe(true)
  for (const k of [1, 2, Math.ceil(mean), Math.ceil(1.9 * mean)]) {
    const chance = (1 - 1 / mean) ** k
    const share = draws.filter((value) => value > k).length / DRAWS
    expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / DRAWS))
  }
})
