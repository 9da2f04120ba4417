import type { Histogram } from '@shared/contracts/bootstrap/result'
import type { Controls, Numbers } from '@shared/contracts/lessons/contract'
import type { twoWorlds } from '@shared/contracts/lessons/two-worlds'
import { quantileOfSorted, standardDeviation } from '../math/summaries'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { bootstrapped, inBinsOf, sampleOf, type BootstrapInput } from './resampling'
import { generate, randomFor, tableOf } from './simulate'

const [VARIANCE_X, VARIANCE_Y, COVARIANCE] = [1, 1.25, 0.5]
const TRUTH = (VARIANCE_Y - COVARIANCE) / (VARIANCE_X + VARIANCE_Y - 2 * COVARIANCE)
const BINS = 40

function draw(rows: number, seed: number, sample = 0): Table {
  const random = randomFor(seed, sample)
  const X = generate(rows, () => Math.sqrt(VARIANCE_X) * random.normal())
  const slope = COVARIANCE / VARIANCE_X
  return tableOf({ X, Y: X.map((x) => slope * x + Math.sqrt(VARIANCE_Y - slope * COVARIANCE) * random.normal()) })
}

function analysisOf({ count, percent }: Controls<typeof twoWorlds>, seed: number): BootstrapInput {
  return {
    kind: 'bootstrap',
    statistic: { type: 'min-variance-weight', x: 'X', y: 'Y' },
    scheme: { type: 'rows', replicates: count },
    level: percent / 100,
    intervals: ['percentile'],
    seed,
  }
}

/** The same for both worlds and for every draw, and wide enough for nearly any. */
function binsFor(rows: number): Histogram {
  const reach = rows < 100 ? 0.8 : 0.4
  return {
    start: TRUTH - reach,
    width: (2 * reach) / BINS,
    counts: new Array<number>(BINS).fill(0),
    below: 0,
    above: 0,
  }
}

function worldOf(estimates: Float64Array, bins: Histogram): Numbers<typeof twoWorlds>['real'] {
  const sorted = estimates.toSorted()
  return {
    count: sorted.length,
    histogram: inBinsOf(bins, sorted),
    sd: standardDeviation(sorted),
    box: [0.05, 0.25, 0.5, 0.75, 0.95].map((probability) => quantileOfSorted(sorted, probability)),
  }
}

export const twoWorldsLesson: Lesson<typeof twoWorlds> = {
  async *run(controls, { seed }) {
    const { rows, count } = controls
    const analysis = analysisOf(controls, seed)
    const { estimate, replicates } = await bootstrapped(draw(rows, seed), analysis)
    const bins = binsFor(rows)
    const bootstrap = worldOf(replicates, bins)
    const interval = estimate.intervals.percentile ?? [NaN, NaN]
    const fresh = new Float64Array(count)
    for (let sample = 0; sample < count; sample++) {
      fresh[sample] = sampleOf(draw(rows, seed, sample), analysis).values[0]
      if (sample === 0) continue
      const soFar = fresh.subarray(0, sample + 1)
      yield () => ({ truth: TRUTH, estimate: fresh[0], interval, real: worldOf(soFar, bins), bootstrap })
    }
  },
  workbench: (controls, seed) => ({ data: draw(controls.rows, seed), analysis: analysisOf(controls, seed) }),
}
