import type { BootstrapAnalysis } from '@shared/contracts/bootstrap/analysis'
import { sharedFloats } from '../../math/arrays'
import { Purpose } from '../../math/random'
import type { Table } from '../../table/table'
import { perUnitOf } from '../cost'
import type { Work } from '../runner'
import { replicateTask, type ReplicateInput, type Replicates, type Series } from './replicate-task'
import type { Sample } from './sample'

/** What drawing costs: for a replicate, and for each row or run of rows in it. */
const [PER_REPLICATE, PER_ROW, PER_RUN] = [1000, 0.4, 10]
const PURPOSES = 16

export function seriesFor(sample: Sample, index: number, count: number, studentized: boolean): Series {
  const arrays = (): Float64Array[] => sample.names.map(() => sharedFloats(count))
  const troubles = new Uint8Array(new SharedArrayBuffer(count))
  const replicates = { values: arrays(), errors: studentized ? arrays() : [], troubles }
  return { recipe: sample.recipe, sampling: sample.sampling, purpose: Purpose.resample + PURPOSES * index, replicates }
}

export function costOfReplicate({ estimator, sampling }: Pick<Sample, 'estimator' | 'sampling'>): number {
  const runs = sampling.blocks ? sampling.rows / sampling.blocks.length : sampling.clusters?.length
  if (estimator.sumsRuns && runs) return PER_REPLICATE + runs * (PER_RUN + estimator.costPerRow)
  return PER_REPLICATE + sampling.rows * (PER_ROW + estimator.costPerRow)
}

/** Draws the replicates from `first` on. `cost` is that of one replicate of every series. */
export function replicateWork(
  { scheme, seed }: BootstrapAnalysis,
  series: Series[],
  cost: number,
  first = 0,
): Work<ReplicateInput, void> {
  const count = series[0].replicates.troubles.length - first
  const perUnit = perUnitOf(cost)
  return {
    task: replicateTask,
    input: { scheme: scheme.type, seed, series, first, perUnit },
    units: Math.ceil(count / perUnit),
    cost: count * cost,
    stage: 'Resampling',
    receive() {},
  }
}

export function firstOf({ values, errors, troubles }: Replicates, count: number): Replicates {
  const cut = (arrays: Float64Array[]): Float64Array[] => arrays.map((array) => array.subarray(0, count))
  return { values: cut(values), errors: cut(errors), troubles: troubles.subarray(0, count) }
}

/** What lies behind each attached table of replicates, for as long as a job keeps that table. */
const drawn = new WeakMap<Table, { key: string; replicates: Replicates[] }>()

/** Everything that the value of a replicate depends on. R's draws depend on the number of replicates too. */
function keyOf({ statistic, by, scheme, changes, series, seed, generator, types }: BootstrapAnalysis): string {
  const drawing = generator === 'r' ? scheme : { ...scheme, replicates: 0 }
  return JSON.stringify([statistic, by, drawing, changes, series, seed, generator, types])
}

export function attach(analysis: BootstrapAnalysis, samples: Sample[], series: Series[]): Table {
  const replicates = series.map((one) => one.replicates)
  const columns = samples.flatMap(({ names, group }, s) =>
    names.map((name, i) => ({
      name: group === undefined ? name : `${group}: ${name}`,
      type: 'number' as const,
      values: replicates[s].values[i],
      levels: [],
    })),
  )
  const table = { rows: analysis.scheme.replicates, columns }
  drawn.set(table, { key: keyOf(analysis), replicates })
  return table
}

/** Copies the replicates that an earlier run has drawn already, and returns how many there are. */
export function reuse(earlier: Table | undefined, analysis: BootstrapAnalysis, series: Series[]): number {
  const known = earlier && drawn.get(earlier)
  if (known?.key !== keyOf(analysis) || known.replicates[0].errors.length < series[0].replicates.errors.length) return 0
  const count = Math.min(analysis.scheme.replicates, known.replicates[0].troubles.length)
  series.forEach(({ replicates }, s) => {
    const { values, errors, troubles } = firstOf(known.replicates[s], count)
    replicates.values.forEach((target, i) => target.set(values[i]))
    replicates.errors.forEach((target, i) => target.set(errors[i]))
    replicates.troubles.set(troubles)
  })
  return count
}
