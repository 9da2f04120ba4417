import type { ErrorEstimate } from '@shared/contracts/prediction/result'
import { finiteOrNull, mean } from '../math/summaries'
import type { Predictions } from '../models/model'
import type { Metric } from './metric'
import { TALLY, tallyAt, tallyPredictions, type Scorer, type Tallies } from './tallies'

/** Some splits' held-out predictions taken together. NaN stands for what does not exist. */
export interface Pooled {
  loss: number
  se: number
  foldSpread: number
  /** Of the tested responses, with divisor n. */
  variance: number
}

export interface Estimate extends ErrorEstimate {
  /** The mean loss, by which candidates are ranked. NaN if there is none. */
  loss: number
  repeatErrors: number[]
}

export function pool(tallies: Tallies, column: number, from = 0, to = tallies.splits): Pooled {
  const { losses } = tallies
  const pooled = { loss: 0, se: 0, foldSpread: 0, variance: testedVariance(tallies, column, from, to) }
  let strata = 0
  for (let stratum = 0; stratum < tallies.strata; stratum++) {
    let [folds, count, total, foldMean, foldSquares, withinFold] = [0, 0, 0, 0, 0, NaN]
    for (let split = from; split < to; split++) {
      const at = tallyAt(tallies, column, split, stratum)
      if (!(losses[at] > 0)) continue
      const loss = losses[at + 1]
      count += losses[at]
      total += losses[at] * loss
      const gap = loss - foldMean
      foldMean += gap / ++folds
      foldSquares += gap * (loss - foldMean)
      withinFold = losses[at + 2]
    }
    if (folds === 0) continue
    strata++
    pooled.loss += total / count
    pooled.se += folds > 1 ? foldSquares / (folds - 1) / folds : withinFold
    pooled.foldSpread += foldSquares / (folds - 1)
  }
  pooled.loss /= strata
  pooled.se = Math.sqrt(pooled.se) / strata
  pooled.foldSpread = Math.sqrt(pooled.foldSpread) / strata
  return pooled
}

function testedVariance(tallies: Tallies, column: number, from: number, to: number): number {
  const { losses, responses } = tallies
  let [count, centre, squares] = [0, 0, 0]
  for (let split = from; split < to; split++) {
    const size = responses[split * TALLY]
    if (size === 0 || Number.isNaN(losses[tallyAt(tallies, column, split)])) continue
    const gap = responses[split * TALLY + 1] - centre
    const within = size > 1 ? responses[split * TALLY + 2] * size * (size - 1) : 0
    squares += within + (gap * gap * count * size) / (count + size)
    count += size
    centre += gap * (size / count)
  }
  return squares / count
}

export function errorOf({ loss, variance }: Pick<Pooled, 'loss' | 'variance'>, metric: Metric): number {
  return metric.fromLoss?.(loss, variance) ?? loss
}

/** Each repeat is scored whole, and the repeats are averaged. Covers the first `splits` splits. */
export function estimate(
  tallies: Tallies,
  column: number,
  metric: Metric,
  perRepeat = tallies.splits,
  splits = tallies.splits,
): Estimate {
  const repeats: Pooled[] = []
  for (let from = 0; from < splits; from += perRepeat) {
    repeats.push(pool(tallies, column, from, Math.min(from + perRepeat, splits)))
  }
  const average = (value: (repeat: Pooled) => number): number => mean(repeats.map(value).filter(Number.isFinite))
  const slope = ({ loss, variance }: Pooled): number => metric.slope?.(loss, variance) ?? 1
  let failed = 0
  for (let split = 0; split < splits; split++)
    failed += Number(Number.isNaN(tallies.losses[tallyAt(tallies, column, split)]))
  return {
    error: finiteOrNull(average((repeat) => errorOf(repeat, metric))),
    se: finiteOrNull(average((repeat) => repeat.se * slope(repeat))),
    foldSpread: finiteOrNull(average((repeat) => repeat.foldSpread * slope(repeat))),
    failed,
    loss: average(({ loss }) => loss),
    repeatErrors: repeats.map((repeat) => errorOf(repeat, metric)),
  }
}

/** One set of predictions against its responses. */
export function scoreOnce(predicted: Predictions, actual: Float64Array, scorer: Scorer): Pooled {
  return pool(tallyPredictions([predicted], actual, [0, actual.length], scorer), 0)
}

/** The best of `among`, or undefined if none has an error. One that failed more often was tested on other rows. */
export function bestOf(
  estimates: readonly ErrorEstimate[],
  among: Iterable<number>,
  higherIsBetter = false,
): number | undefined {
  const sign = higherIsBetter ? -1 : 1
  let best: { index: number; failed: number; rank: number } | undefined
  for (const index of among) {
    const { error, failed } = estimates[index]
    if (error === null) continue
    const rank = sign * error
    // The margin gives a tie to the earlier one, whatever the rounding.
    const isBetter =
      !best || failed < best.failed || (failed === best.failed && rank < best.rank - 1e-12 * Math.abs(best.rank))
    if (isBetter) best = { index, failed, rank }
  }
  return best?.index
}
