import { Purpose, Random } from '@engine/math/random'
import { INTERVAL_TITLES } from '@shared/contracts/bootstrap/intervals'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { range } from '../unit/support'
import { outcomeOf } from '../unit/engine/analyses/bootstrap/helpers'
import { SCENARIOS } from './coverage-scenarios'

const SAMPLES = 2000
const REPLICATES = 999
const intervals = Object.keys(INTERVAL_TITLES)
const lines = [['Data', 'Rows', 'Scheme', ...Object.values(INTERVAL_TITLES)], range(3 + intervals.length, () => '---')]

async function coverage(samples, { statistic, scheme, truth }) {
  const covered = {}
  for (const [seed, sample] of samples.entries()) {
    const { result } = await outcomeOf(sample, statistic, {
      seed,
      intervals,
      scheme: { ...scheme, replicates: REPLICATES },
    })
    // An interval that is undefined counts as a miss.
    for (const [name, ends] of Object.entries(result.estimates.at(-1).intervals)) {
      if (ends) covered[name] = (covered[name] ?? 0) + Number(ends[0] <= truth && truth <= ends[1]) / SAMPLES
    }
  }
  return covered
}

/** Needs PYTHON to name a Python that has SciPy and arch. */
function peerCoverage(samples, { peer, truth }) {
  if (!peer || !process.env.PYTHON) return {}
  const input = JSON.stringify({ peer, truth, samples, replicates: REPLICATES })
  return JSON.parse(
    execFileSync(process.env.PYTHON, [join(__dirname, 'coverage-peers.py')], { input, encoding: 'utf8' }),
  )
}

it.each(SCENARIOS.flatMap((scenario) => scenario.sizes.map((size) => ({ ...scenario, size }))))(
  '$data, $size rows',
  async (scenario) => {
    const { data, size, scheme, simulate } = scenario
    const samples = range(SAMPLES, (index) => simulate(size, new Random(size, index, Purpose.simulation)))
    const [ours, theirs] = [await coverage(samples, scenario), peerCoverage(samples, scenario)]
    const percent = (share) => (100 * share).toFixed(1)
    const cells = intervals.map(
      (name) => (name in ours ? percent(ours[name]) : '–') + (name in theirs ? ` (${percent(theirs[name])})` : ''),
    )
    lines.push([data, size, scheme?.type ?? (scheme ? 'clusters' : 'rows'), ...cells])
    expect(ours).toHaveProperty('percentile')
    for (const [name, share] of Object.entries(theirs)) {
      expect.soft(Math.abs(ours[name] - share), name).toBeLessThan(2 * Math.sqrt((share * (1 - share)) / SAMPLES))
    }
  },
)

afterAll(() => void process.stdout.write(lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('')))
