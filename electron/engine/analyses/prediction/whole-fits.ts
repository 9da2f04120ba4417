import type { Criteria } from '@shared/contracts/prediction/result'
import { finiteOrNull, sum } from '../../math/summaries'
import { errorOf, pool } from '../../metrics/estimate'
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
  /** Undefined if the fit failed. */
  fitted?: Predictions
  trainingError: number | null
  leastSquares?: LeastSquaresSize
  criteria?: Criteria
}

/** For each candidate, and then the baseline. */
export function fitWhole(study: Study): WholeFit[] {
  const { plan, scorer } = study
  const { frame, response } = plan.problem
  const spare = new Float64Array(response.length)
  const wholes = study.learners.slice(0, plan.models.length + 1).flatMap(({ candidates }, learner) => {
    const fit = study.wholeFit(learner)
    const predictions = fit.predict({ frame, rows: plan.draws.population.rows })
    const tallies = tallyPredictions(predictions, response, [0, response.length], scorer)
    return Array.from({ length: candidates }, (_, index): WholeFit => {
      if (fit.failures?.[index]) return { fit, index, trainingError: null }
      const fitted = predictions[index]
      const trainingError = finiteOrNull(errorOf(pool(tallies, index), scorer.metric))
      if (!fit.leverages || !fit.linear) return { fit, index, fitted, trainingError }
      const residualSquares = sum(METRIC_RULES.mse.losses?.(fitted, response, scorer, spare) ?? [])
      return {
        fit,
        index,
        fitted,
        trainingError,
        leastSquares: { residualSquares, rank: fit.linear.columns(index).length + 1 },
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
