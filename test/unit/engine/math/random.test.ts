import { RRandom } from '@engine/math/r-random'
import { Random } from '@engine/math/random'
import { mean, standardDeviation } from '@engine/math/summaries'
import { expect, test } from 'vitest'
import { range } from '../../support'

function chiSquare(draws, bins) {
  const counts = new Array(bins).fill(0)
  for (const draw of draws) counts[draw]++
  return counts.reduce((total, count) => total + (count - draws.length / bins) ** 2 / (draws.length / bins), 0)
}

// The 99.9% point of chi-square with 9 degrees of freedom.
const LIMIT = 27.88

test.each([10, 1_000_000, 2_000_000_000])('draws below %i are uniform in their first and last digits', (bound) => {
  const draws = [...new Random(1).fillBelow(bound, new Int32Array(50_000))]
  expect(
    chiSquare(
      draws.map((draw) => draw % 10),
      10,
    ),
  ).toBeLessThan(LIMIT)
  expect(
    chiSquare(
      draws.map((draw) => Math.floor((10 * draw) / bound)),
      10,
    ),
  ).toBeLessThan(LIMIT)
})

test('neighbouring seeds and streams have unrelated first draws', () => {
  expect(
    chiSquare(
      range(5000, (seed) => new Random(seed).below(10)),
      10,
    ),
  ).toBeLessThan(LIMIT)
  expect(
    chiSquare(
      range(5000, (index) => new Random(1, index).below(10)),
      10,
    ),
  ).toBeLessThan(LIMIT)
})

test('normal draws have mean 0 and standard deviation 1', () => {
  const random = new Random(1)
  const draws = range(40_000, () => random.normal())
  expect(Math.abs(mean(draws))).toBeLessThan(0.02)
  expect(Math.abs(standardDeviation(draws) - 1)).toBeLessThan(0.015)
})

test('R’s generator gives R’s sample after set.seed(1)', () => {
  expect([...new RRandom(1).sample(10, 10)].map((draw) => draw + 1)).toEqual([9, 4, 7, 1, 2, 5, 3, 10, 6, 8])
  expect([...new RRandom(1).sample(100_000, 3)].map((draw) => draw + 1)).toEqual([24388, 59521, 43307])
})
