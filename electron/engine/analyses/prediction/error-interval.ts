import { gather } from '../../math/arrays'
import { Purpose, Random } from '../../math/random'
import { mean, sum, sumOfSquares } from '../../math/summaries'
import { randomPartition } from '../../schemes/prediction/k-fold'
import type { RowSet } from '../../schemes/prediction/row-set'
import type { Task } from '../runner'
import { Study, type Plan } from './study'
import { tunedLearner } from './tuning'

export interface IntervalInput {
  plan: Plan
  folds: number
}

/** One repeat's share of the sums in Algorithm 1 of Bates, Hastie and Tibshirani (2024). NaN if a fit failed. */
export interface IntervalRepeat {
  /** The mean loss of cross-validation within all folds but one. */
  inner: number
  /** The mean and variance of the rows' losses under plain cross-validation. */
  outer: number
  outerVariance: number
  /** How far an inner estimate misses the error on the fold left aside, squared, less that fold's own noise. */
  squaredMiss: number
}

const TUNING_FOLDS = 10

export const errorIntervalTask: Task<IntervalInput, IntervalRepeat> = {
  name: 'error-interval',
  start({ plan, folds }) {
    const study = Study.of(plan)
    const { scorer } = study
    const { frame, response } = plan.problem
    // An interval around the winner of a sweep would inherit its optimism, so it is for the tuning as a whole.
    const learner = study.baselineColumn > 1 ? tunedLearner(study, plan.nestedFolds ?? TUNING_FOLDS) : study.learners[0]
    return (repeat) => {
      const partition = randomPartition(
        { rows: plan.draws.population.rows },
        folds,
        new Random(plan.draws.seed, repeat, Purpose.interval),
      )
      let stream = repeat * folds * folds
      const lossesAfter = (training: RowSet[]): ((fold: number) => Float64Array) => {
        const fit = learner.fit(training, stream++)
        return (fold) => {
          const rows = partition.fold(fold)
          const losses = fit.failures?.[0]
            ? undefined
            : scorer.metric.losses?.(fit.predict({ frame, rows })[0], gather(response, rows), scorer)
          return losses ?? Float64Array.of(NaN)
        }
      }
      // The fit without folds i and j serves the inner cross-validation of both.
      const innerTotals = new Float64Array(folds)
      for (let i = 0; i < folds; i++) {
        for (let j = i + 1; j < folds; j++) {
          const lossesOn = lossesAfter(partition.without(i, j))
          innerTotals[i] += sum(lossesOn(j))
          innerTotals[j] += sum(lossesOn(i))
        }
      }
      const outer = Array.from(innerTotals, (_, fold) => lossesAfter(partition.without(fold))(fold))
      const misses = outer.map((losses, fold) => {
        const { length } = losses
        return (
          (innerTotals[fold] / (response.length - length) - mean(losses)) ** 2 -
          sumOfSquares(losses) / (length - 1) / length
        )
      })
      const all = outer.flatMap((losses) => [...losses])
      return {
        inner: sum(innerTotals) / (response.length * (folds - 1)),
        outer: mean(all),
        outerVariance: sumOfSquares(all) / (all.length - 1),
        squaredMiss: mean(misses),
      }
    }
  },
}
