import { LENGTHS, type blocks } from '@shared/contracts/lessons/blocks'
import { Random } from '../math/random'
import { mean, standardDeviation, sum } from '../math/summaries'
import { Resample } from '../schemes/bootstrap/resample'
import { BOOTSTRAP_SCHEMES } from '../schemes/bootstrap/schemes'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { replicatesOf, sampleOf, type BootstrapInput } from './resampling'
import { generate, randomFor, seedFor, tableOf } from './simulate'

const ROWS = 360
const SAMPLES = 50

/** A stationary AR(1) series with variance 1. */
function draw(phi: number, seed: number, sample = 0): Table {
  const random = randomFor(seed, sample)
  let last = random.normal()
  const value = generate(ROWS, () => (last = phi * last + Math.sqrt(1 - phi ** 2) * random.normal()))
  return tableOf({ value, time: generate(ROWS, (i) => i + 1) })
}

/** The variance of the mean is the average of all covariances, and rows k apart have φ^k. */
function trueSe(phi: number): number {
  return Math.sqrt(ROWS + 2 * sum(generate(ROWS - 1, (i) => (ROWS - i - 1) * phi ** (i + 1)))) / ROWS
}

function analysisOf(length: number, seed: number): BootstrapInput {
  const common = { replicates: 1000, orderBy: 'time' }
  const scheme = length === 1 ? ({ type: 'rows', ...common } as const) : ({ type: 'block', length, ...common } as const)
  return { kind: 'bootstrap', statistic: { type: 'mean', column: 'value' }, scheme, seed }
}

/** Where the blocks of the first resample start in the series. */
function firstStarts(table: Table, length: number, seed: number): number[] {
  const { sampling } = sampleOf(table, { ...analysisOf(length, seed), scheme: { type: 'block', length } })
  const resample = new Resample(ROWS)
  BOOTSTRAP_SCHEMES.block.start(sampling)(resample, new Random(seed), 0)
  return Array.from({ length: resample.runCount }, (_, run) => resample.runs[2 * run])
}

export const blocksLesson: Lesson<typeof blocks> = {
  async *run({ phi }, { seed }) {
    const shown = draw(phi, seed)
    const byLength = LENGTHS.map((length) => ({
      length,
      starts: firstStarts(shown, length, seed),
      each: [] as number[],
    }))
    for (let sample = 0; sample < SAMPLES; sample++) {
      const table = draw(phi, seed, sample)
      for (const { length, each } of byLength) {
        each.push(standardDeviation(await replicatesOf(table, analysisOf(length, seedFor(seed, sample)))))
      }
      yield () => ({
        series: [...shown.columns[0].values],
        truth: trueSe(phi),
        samples: sample + 1,
        byLength: byLength.map(({ starts, each }) => ({ starts, se: each[0], averageSe: mean(each) })),
      })
    }
  },
  workbench: ({ phi, length }, seed) => ({ data: draw(phi, seed), analysis: analysisOf(length, seed) }),
}
