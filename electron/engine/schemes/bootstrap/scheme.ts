import type { Random } from '../../math/random'
import type { Resample } from './resample'

/** Rows lie in order of stratum and then of cluster. A unit is a cluster, or else a row. */
export interface Units {
  rows: number
  /** Each stratum's first unit, and then the number of units. */
  strata: Int32Array
  /** Each cluster's first row, and then the number of rows. */
  clusters?: Int32Array
}

/** A regression on the original rows. */
export interface FittedModel {
  /** Probabilities, for logistic regression. */
  fitted: Float64Array
  /** For least squares: the residuals over √(1 − leverage), NaN at leverage 1, and the residual standard deviation. */
  errors?: { residuals: Float64Array; sd: number }
}

/** All that a thread needs to draw resamples. Each family of schemes reads its own part. */
export interface Sampling extends Units {
  /** Each row's step in time, and the length of a block in steps. */
  blocks?: { steps: Float64Array; length: number }
  model?: FittedModel
  /** R's draws, one resample after the other. */
  drawnByR?: Int32Array
}

export type Draw = (resample: Resample, random: Random, replicate: number) => void

export interface Scheme {
  family: 'rows' | 'blocks' | 'model'
  /** Called once on each thread. */
  start(sampling: Sampling): Draw
}

export function unitCount({ strata }: Units): number {
  return strata[strata.length - 1]
}

export function firstRowOf({ clusters }: Units, unit: number): number {
  return clusters ? clusters[unit] : unit
}
