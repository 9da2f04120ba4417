import { Purpose, Random } from '../../math/random'
import { weightedQuantile, type Sorted } from '../../statistics/summaries/sorted'
import type { Task } from '../runner'
import { arrangerOf, type Shuffle } from './arrangements'
import { modelScorer, type ModelScoring } from './model-score'

/** A statistic as plain data. Most are Σ weights[i] × scores[arrangement[i]]. */
export type Scoring =
  | { kind: 'sum'; weights: Float64Array; scores: Float64Array }
  | { kind: 'medians'; sorted: Sorted; chosen: number; sign: number }
  | ModelScoring

export function scorerOf(scoring: Scoring): (arrangement: Int32Array) => number {
  if (scoring.kind === 'model') return modelScorer(scoring)
  if (scoring.kind === 'sum') {
    const { weights, scores } = scoring
    return (arrangement) => {
      let total = 0
      for (let i = 0; i < weights.length; i++) total += weights[i] * scores[arrangement[i]]
      return total
    }
  }
  const { sorted, chosen, sign } = scoring
  const [inside, outside] = [0, 1].map(() => new Uint8Array(sorted.order.length))
  return (arrangement) => {
    inside.fill(0)
    outside.fill(1)
    for (let i = 0; i < chosen; i++) inside[arrangement[i]] = outside[arrangement[i]]--
    const others = weightedQuantile(sorted, outside, outside.length - chosen, 0.5)
    return sign * (weightedQuantile(sorted, inside, chosen, 0.5) - others)
  }
}

export interface PermutationInput {
  shuffle: Shuffle
  scoring: Scoring
  seed: number
  exact: boolean
  /** In shared memory: the statistic in each arrangement. */
  values: Float64Array
  perUnit: number
}

/** Each is valid until the next call. */
export function arrangements({
  shuffle,
  seed,
  exact,
}: Pick<PermutationInput, 'shuffle' | 'seed' | 'exact'>): (index: number) => Int32Array {
  const { nth, draw } = arrangerOf(shuffle)
  return exact ? nth : (index) => draw(new Random(seed, index, Purpose.permutation))
}

export const permutationTask: Task<PermutationInput, void> = {
  name: 'permutations',
  start({ shuffle, scoring, seed, exact, values, perUnit }) {
    const arrangementAt = arrangements({ shuffle, seed, exact })
    const score = scorerOf(scoring)
    return (unit) => {
      for (let i = unit * perUnit; i < Math.min((unit + 1) * perUnit, values.length); i++) {
        values[i] = score(arrangementAt(i))
      }
    }
  },
}
