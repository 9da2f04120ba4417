import type { Numbers } from '@shared/contracts/lessons/contract'
import { RESAMPLE_COUNTS, type oneResample } from '@shared/contracts/lessons/one-resample'
import { histogramOf } from '../intervals/histogram'
import { gather } from '../math/arrays'
import { Random } from '../math/random'
import { finiteOrNull, mean, standardDeviation } from '../math/summaries'
import { Resample } from '../schemes/bootstrap/resample'
import { rowsScheme } from '../schemes/bootstrap/rows'
import type { Table } from '../table/table'
import type { Lesson } from './lesson'
import { inBinsOf, replicatesOf, type BootstrapInput } from './resampling'
import { generate, randomFor, tableOf } from './simulate'

type Shown = Numbers<typeof oneResample>

const RESAMPLES = Math.max(...RESAMPLE_COUNTS)
const SIZES = [2, 3, 5, 10, 20, 47, 100, 300, 1000]

/** Heights in whole centimetres. A sample of three has no ties. */
function setUp(rows: number, seed: number): { data: Table; analysis: BootstrapInput } {
  const random = randomFor(seed)
  const heightOf = (i: number): number => (rows === 3 ? 156 + 10 * i + random.below(8) : 170 + 9 * random.normal())
  const statistic = { type: 'mean', column: 'height' } as const
  return {
    data: tableOf({ height: random.shuffle(generate(rows, (i) => Math.round(heightOf(i)))) }),
    analysis: { kind: 'bootstrap', statistic, scheme: { type: 'rows', replicates: RESAMPLES }, seed },
  }
}

/** The rows scheme keeps only counts. For a small sample, these are the draws behind those of its first resample. */
function firstDraws(heights: Float64Array, seed: number): Shown['draws'] {
  const rows = new Random(seed).fillBelow(heights.length, new Int32Array(heights.length))
  return Array.from(rows, (row, index) => {
    const soFar = rows.subarray(0, index + 1)
    const copy = soFar.filter((other) => other === row).length
    return { row, copy, distinct: new Set(soFar).size, mean: mean(gather(heights, soFar)) }
  })
}

function shareDrawn(rows: number, seed: number): Shown['shares'][number] {
  const draw = rowsScheme.start({ rows, strata: Int32Array.of(0, rows) })
  const resample = new Resample(rows)
  const shares = generate(Math.min(RESAMPLES, Math.ceil(100_000 / rows)), (replicate) => {
    draw(resample, new Random(seed, replicate), replicate)
    return resample.counts().filter((count) => count > 0).length / rows
  })
  return { rows, observed: mean(shares), expected: 1 - (1 - 1 / rows) ** rows }
}

export const oneResampleLesson: Lesson<typeof oneResample> = {
  async *run({ rows }, { seed }) {
    const { data, analysis } = setUp(Number(rows), seed)
    const heights = data.columns[0].values
    const replicates = await replicatesOf(data, analysis)
    const bins = histogramOf(replicates.toSorted())
    yield () => ({
      heights: [...heights],
      mean: mean(heights),
      draws: firstDraws(heights, seed),
      stages: RESAMPLE_COUNTS.map((count) => replicates.subarray(0, count)).map((first) => ({
        histogram: inBinsOf(bins, first),
        se: finiteOrNull(standardDeviation(first)),
      })),
      shares: SIZES.map((size) => shareDrawn(size, seed)),
      limit: 1 - 1 / Math.E,
    })
  },
  workbench: ({ rows }, seed) => setUp(Number(rows), seed),
}
