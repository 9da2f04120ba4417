import { aucOf, rankByScore } from '../math/auc'
import type { Predictions } from '../models/model'
import type { Metric, Scoring } from './metric'

export interface Scorer extends Scoring {
  metric: Metric
}

/** Plain data, so that it can cross threads. */
export interface Tallies {
  splits: number
  /** Candidates, and whatever else was fitted beside them. */
  columns: number
  /** The classes under a balanced metric, else 1. */
  strata: number
  /** By column, split and stratum: a count, a mean loss and that mean's variance. A NaN count is a failed fit. */
  losses: Float64Array
  /** The same three for each split's tested responses. */
  responses: Float64Array
}

export const TALLY = 3

export function emptyTallies(splits: number, columns: number, { metric, classes }: Scorer): Tallies {
  const strata = metric.balanced ? classes : 1
  const losses = new Float64Array(splits * columns * strata * TALLY)
  return { splits, columns, strata, losses, responses: new Float64Array(splits * TALLY) }
}

export function tallyAt({ splits, strata }: Tallies, column: number, split: number, stratum = 0): number {
  return ((column * splits + split) * strata + stratum) * TALLY
}

/** Copies `part` into `whole`, from split `first` on. */
export function placeTallies(whole: Tallies, part: Tallies, first: number): void {
  whole.responses.set(part.responses, first * TALLY)
  for (let column = 0; column < part.columns; column++) {
    const run = part.losses.subarray(tallyAt(part, column, 0), tallyAt(part, column + 1, 0))
    whole.losses.set(run, tallyAt(whole, column, first))
  }
}

/** Split s tested positions `edges[s]` to `edges[s + 1]` of each column's predictions, which are NaN where it failed. */
export function tallyPredictions(
  predictions: Predictions[],
  actual: Float64Array,
  edges: ArrayLike<number>,
  scorer: Scorer,
): Tallies {
  const tallies = tallyLosses([], actual, edges, scorer, predictions.length)
  let spare: Float64Array | undefined
  predictions.forEach((predicted, column) => {
    let losses: Float64Array | undefined
    const width = predicted.length / actual.length
    for (let split = 0; split < tallies.splits; split++) {
      const from = edges[split]
      const to = edges[split + 1]
      const at = tallyAt(tallies, column, split)
      if (from === to) continue
      if (Number.isNaN(predicted[from * width])) tallies.losses[at] = NaN
      else if (scorer.metric.losses) {
        spare = losses ??= scorer.metric.losses(predicted, actual, scorer, spare)
        tallyStrata(losses, actual, from, to, tallies, at)
      } else {
        const { auc, variance } = aucOf(rankByScore(predicted.subarray(from, to), actual.subarray(from, to)))
        // Each fold counts once, and one with a single class not at all.
        if (!Number.isNaN(auc)) tallies.losses.set([1, 1 - auc, variance], at)
      }
    }
  })
  return tallies
}

/** The same from each row's loss. */
export function tallyLosses(
  losses: Float64Array[],
  actual: Float64Array,
  edges: ArrayLike<number>,
  scorer: Scorer,
  columns = losses.length,
): Tallies {
  const tallies = emptyTallies(edges.length - 1, columns, scorer)
  for (let split = 0; split < tallies.splits; split++) {
    const [from, to] = [edges[split], edges[split + 1]]
    tallyRun(actual, from, to, tallies.responses, split * TALLY)
    losses.forEach((column, c) => tallyStrata(column, actual, from, to, tallies, tallyAt(tallies, c, split)))
  }
  return tallies
}

function tallyStrata(
  losses: Float64Array,
  actual: Float64Array,
  from: number,
  to: number,
  tallies: Tallies,
  at: number,
): void {
  if (tallies.strata === 1) return tallyRun(losses, from, to, tallies.losses, at)
  for (let stratum = 0; stratum < tallies.strata; stratum++) {
    const own = losses.subarray(from, to).filter((_, i) => actual[from + i] === stratum)
    tallyRun(own, 0, own.length, tallies.losses, at + stratum * TALLY)
  }
}

function tallyRun(values: Float64Array, from: number, to: number, out: Float64Array, at: number): void {
  const count = to - from
  if (count === 0) return
  const origin = values[from]
  out[at] = count
  out[at + 1] = origin
  out[at + 2] = NaN
  if (count === 1) return
  let total = 0
  let squares = 0
  for (let i = from; i < to; i++) {
    const gap = values[i] - origin
    total += gap
    squares += gap * gap
  }
  out[at + 1] += total / count
  out[at + 2] = Math.max(0, squares - (total * total) / count) / (count - 1) / count
}
