import type { Criteria } from '@shared/contracts/prediction/result'
import { finiteOrNull, sumOfSquares } from '../../math/summaries'
import { errorOf, pool } from '../../metrics/estimate'
import type { Metric } from '../../metrics/metric'
import { METRIC_RULES } from '../../metrics/metrics'
import { tallyPredictions } from '../../metrics/tallies'
import type { Fit, Predictions } from '../../models/model'
import { criteriaOf, type LeastSquaresSize } from './diagnostics'
import type { Study } from './study'

/** One column of a study, fitted to all rows. */
export interface WholeFit {
  fit: Fit
  /** Among the fit's own candidates. */
  index: number
  /** Absent if the fit failed. */
  fitted?(): Predictions
  trainingError: number | null
  leastSquares?: LeastSquaresSize
  criteria?: Criteria
}

/** For each candidate, and then the baseline. */
export function fitWhole(study: Study): WholeFit[] {
  const { plan, scorer } = study
  const { frame, response } = plan.problem
  const { rows } = plan.draws.population
  const variance = sumOfSquares(response) / response.length
  const wholes = study.learners.slice(0, plan.models.length + 1).flatMap(({ candidates }, learner) => {
    const fit = study.wholeFit(learner)
    const summed = study.summedWhole(learner)
    const predictions = summed ? [] : fit.predict({ frame, rows })
    const lossesUnder = (metric: Metric): number[] => {
      const tallies = tallyPredictions(predictions, response, [0, response.length], { ...scorer, metric })
      return predictions.map((_, index) => pool(tallies, index).loss)
    }
    const losses = summed?.squaredErrors ?? lossesUnder(scorer.metric)
    const solved = fit.leverages && fit.linear
    const squaredErrors = solved && !scorer.metric.isSquared ? lossesUnder(METRIC_RULES.mse) : losses
    return Array.from({ length: candidates }, (_, index): WholeFit => {
      if (fit.failures?.[index]) return { fit, index, trainingError: null }
      return {
        fit,
        index,
        fitted: () => (summed ? study.pipelines[learner].predictSummed(summed, index, rows) : predictions[index]),
        trainingError: finiteOrNull(errorOf({ loss: losses[index], variance }, scorer.metric)),
        leastSquares: solved && {
          residualSquares: squaredErrors[index] * response.length,
          rank: solved.columns(index).length + 1,
        },
      }
    })
  })
  const sizes = wholes.flatMap(({ leastSquares }) => leastSquares ?? []).filter(({ rank }) => rank < response.length)
  const [fullest] = sizes.sort((a, b) => b.rank - a.rank)
  return wholes.map((whole) =>
    whole.leastSquares && sizes.length
      ? { ...whole, criteria: criteriaOf(whole.leastSquares, fullest, response.length) }
      : whole,
  )
}
