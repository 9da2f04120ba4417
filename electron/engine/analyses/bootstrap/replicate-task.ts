import type { BootstrapSchemeType } from '@shared/contracts/bootstrap/schemes'
import { Random } from '../../math/random'
import { linearError } from '../../schemes/bootstrap/linear-error'
import { Resample } from '../../schemes/bootstrap/resample'
import type { Sampling } from '../../schemes/bootstrap/scheme'
import { BOOTSTRAP_SCHEMES } from '../../schemes/bootstrap/schemes'
import { estimatorOf, type Recipe } from '../../statistics/estimators'
import type { Task } from '../runner'

/** In shared memory, with one array for each estimate. Threads write to them directly. */
export interface Replicates {
  values: Float64Array[]
  /** Each replicate's own standard error, for the studentized interval. Else empty. */
  errors: Float64Array[]
  troubles: Uint8Array
}

/** The replicates of one sample under one scheme. */
export interface Series {
  recipe: Recipe
  sampling: Sampling
  /** Keeps its random streams apart from those of other samples. */
  purpose: number
  replicates: Replicates
}

export interface ReplicateInput {
  scheme: BootstrapSchemeType
  seed: number
  series: Series[]
  /** Unit u does `perUnit` replicates of every series, from `first + u × perUnit` on. */
  first: number
  perUnit: number
}

export const replicateTask: Task<ReplicateInput, void> = {
  name: 'replicates',
  start({ scheme, seed, series, first, perUnit }) {
    const workers = series.map((one) => replicator(scheme, seed, one))
    return (unit) => workers.forEach((work) => work(first + unit * perUnit, perUnit))
  },
}

function replicator(scheme: BootstrapSchemeType, seed: number, series: Series): (from: number, count: number) => void {
  const { recipe, sampling, purpose } = series
  const { values, errors, troubles } = series.replicates
  const estimator = estimatorOf(recipe)
  const draw = BOOTSTRAP_SCHEMES[scheme].start(sampling)
  const resample = new Resample(sampling.rows)
  const out = new Float64Array(values.length)
  return (from, count) => {
    for (let replicate = from, end = Math.min(from + count, troubles.length); replicate < end; replicate++) {
      draw(resample, new Random(seed, replicate, purpose), replicate)
      troubles[replicate] = estimator.evaluate(resample, out)
      for (let i = 0; i < out.length; i++) values[i][replicate] = out[i]
      if (errors.length === 0) continue
      const influences = estimator.influences(resample)
      for (let i = 0; i < out.length; i++) errors[i][replicate] = linearError(influences[i], resample, sampling)
    }
  }
}
