import { INTERVAL_TITLES, type IntervalName } from '@shared/contracts/bootstrap/intervals'
import type { Intervals } from '@shared/contracts/bootstrap/result'
import { mapNames } from '@shared/contracts/map-names'
import type { Controls, Numbers } from '@shared/contracts/lessons/contract'
import { LEVEL, type coverage } from '@shared/contracts/lessons/coverage'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { bootstrapped, type BootstrapInput } from './resampling'
import { generate, randomFor, seedFor, tableOf } from './simulate'

const SAMPLES = 500
const SHOWN = 100
const TRUTH = 10
/** The standard deviation of a lognormal population's logarithm. */
const SHAPES = { none: 0, mild: 0.5, strong: 1.1 }

/** Every population has the same mean, and a standard deviation of 1. */
function draw({ rows, skew }: Controls<typeof coverage>, seed: number, sample = 0): Table {
  const random = randomFor(seed, sample)
  const shape = SHAPES[skew]
  const skewed = (z: number): number => Math.expm1(shape * z - shape ** 2 / 2) / Math.sqrt(Math.expm1(shape ** 2))
  return tableOf({ value: generate(rows, () => TRUTH + (shape ? skewed(random.normal()) : random.normal())) })
}

function analysisOf(intervals: IntervalName[], seed: number): BootstrapInput {
  const statistic = { type: 'mean', column: 'value' } as const
  return { kind: 'bootstrap', statistic, scheme: { type: 'rows', replicates: 1000 }, level: LEVEL, intervals, seed }
}

function recordOf(method: IntervalName, found: Intervals[]): Numbers<typeof coverage>['methods'][IntervalName] {
  const intervals = found
    .map((all) => all[method])
    .flatMap((ends) => (ends ? [{ low: ends[0], high: ends[1], covers: ends[0] <= TRUTH && TRUTH <= ends[1] }] : []))
  const tooLow = intervals.filter(({ high }) => high < TRUTH).length / intervals.length
  const tooHigh = intervals.filter(({ low }) => low > TRUTH).length / intervals.length
  const covered = intervals.filter(({ covers }) => covers).length / intervals.length
  const se = Math.sqrt((covered * (1 - covered)) / intervals.length)
  return { intervals: intervals.slice(0, SHOWN), covered, tooLow, tooHigh, se }
}

export const coverageLesson: Lesson<typeof coverage> = {
  async *run(controls, { seed }) {
    const methods = Object.keys(INTERVAL_TITLES) as IntervalName[]
    const found: Intervals[] = []
    for (let sample = 0; sample < SAMPLES; sample++) {
      const { estimate } = await bootstrapped(draw(controls, seed, sample), analysisOf(methods, seedFor(seed, sample)))
      found.push(estimate.intervals)
      yield () => ({
        truth: TRUTH,
        samples: found.length,
        methods: mapNames(INTERVAL_TITLES, (method) => recordOf(method, found)),
      })
    }
  },
  workbench: (controls, seed) => ({ data: draw(controls, seed), analysis: analysisOf([controls.method], seed) }),
}
