import { LENGTHS } from '@shared/contracts/lessons/blocks'
import { expect, test } from 'vitest'
import { average, expectNear } from '../../support'
import { inWorkbench, numbersOf } from './helpers'

test.each(['3', '47'])('resamples of %s rows hold about 63.2%% of them, and give the standard error', async (rows) => {
  const { heights, draws, stages, shares } = await numbersOf('one-resample', { rows })
  expect(draws).toHaveLength(Number(rows))
  // The resample that is drawn row by row is the first one in the histogram.
  const { start, width, counts } = stages[0].histogram
  expect(counts.indexOf(1)).toBe(Math.floor((average(draws.map(({ row }) => heights[row])) - start) / width))
  const variance = average(heights.map((height) => (height - average(heights)) ** 2))
  expectNear(stages.at(-1).se, Math.sqrt(variance / heights.length), 0.07)
  expect(shares[1].expected).toBeCloseTo(19 / 27, 12)
  for (const { observed, expected } of shares) expectNear(observed, expected, 0.025)
  expectNear(shares.at(-1).observed, 0.632, 0.005)
})

test('resamples of one sample spread as fresh samples do, about 0.081 around a weight of 0.6', async () => {
  const { truth, real, bootstrap, estimate, interval } = await numbersOf('two-worlds')
  expect([truth, real.count, bootstrap.count]).toEqual([0.6, 1000, 1000])
  expectNear(real.sd, 0.081, 0.06)
  expectNear(real.box[2], 0.6, 0.02)
  expectNear(bootstrap.sd, 0.081, 0.2)
  expectNear(bootstrap.box[2], estimate, 0.02)
  expectNear(interval, [bootstrap.box[0], bootstrap.box[4]], 1e-12)
  expect((await inWorkbench('two-worlds')).estimates[0].intervals.percentile).toEqual(interval)
})

test('90% intervals hold the mean about 90% of the time, but not for small skewed samples', async () => {
  const normal = await numbersOf('coverage', {}, { steps: 300 })
  for (const { covered } of Object.values(normal.methods)) expect(Math.abs(covered - 0.9)).toBeLessThan(0.055)
  const { percentile, studentized } = (await numbersOf('coverage', { rows: 12, skew: 'strong' }, { steps: 300 }))
    .methods
  expect(percentile.covered).toBeLessThan(0.82)
  expect(percentile.tooLow).toBeGreaterThan(3 * percentile.tooHigh)
  expect(studentized.covered).toBeGreaterThan(percentile.covered + 0.04)
}, 20_000)

test.each([0, 0.7])('rows ignore a correlation of %s, and blocks recover the standard error', async (phi) => {
  const { truth, byLength } = await numbersOf('blocks', { phi }, { steps: 25 })
  // The large-sample standard error of an AR(1) mean.
  expectNear(truth, Math.sqrt((1 + phi) / (1 - phi) / 360), 0.01)
  expectNear(byLength[0].averageSe, Math.sqrt(1 / 360), 0.05)
  const blocks = byLength[LENGTHS.indexOf(18)]
  expectNear(blocks.averageSe, truth, 0.16)
  expect(blocks.starts.map((start) => start % 18)).toEqual(new Array(20).fill(0))
  expect((await inWorkbench('blocks', { phi })).estimates[0].se).toBeCloseTo(blocks.se, 12)
})

test('with nothing to learn, one neighbour looks good wherever it is tested on rows that it has seen', async () => {
  const { estimates } = await numbersOf('flattery', { signal: 'none' }, { steps: 25 })
  // A row is missing from a resample with chance 1/e, and is then called wrongly half of the time.
  const expected = {
    truth: 0.5,
    training: 0,
    naive: 0.5 / Math.E,
    reverse: 0,
    outOfBag: 0.5,
    e632plus: 0.5,
    kFold: 0.5,
  }
  for (const [name, error] of Object.entries(expected))
    expect(Math.abs(estimates[name].mean - error), name).toBeLessThan(0.1 * error + 1e-12)
})
