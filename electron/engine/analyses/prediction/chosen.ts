import type { Chosen } from '@shared/contracts/prediction/result'
import { indices } from '../../math/arrays'
import { finiteOrNull } from '../../math/summaries'
import { fullCoefficients } from '../../models/linear-fit'
import { readPredictor, type Frame } from '../../preprocessing/frame'
import { diagnosticsOf } from './diagnostics'
import type { Planned } from './plan'
import { pointsOf } from './points'
import type { ModelPlan } from './study'
import type { WholeFit } from './whole-fits'

const CURVE_POINTS = 200

/** What there is to show of a candidate that was refitted on all rows. */
export function describeChosen(
  planned: Planned,
  model: ModelPlan,
  whole: WholeFit,
): Pick<Chosen, 'coefficients' | 'curve' | 'diagnostics'> {
  const { problem, draws } = planned.plan
  const { fit, index, fitted, leastSquares } = whole
  const leverages = leastSquares && fit.leverages?.({ frame: problem.frame, rows: draws.population.rows }, index)[0]
  const hasResiduals = leastSquares && leastSquares.rank < problem.response.length && leastSquares.residualSquares > 0
  return {
    coefficients: coefficientsOf(whole),
    curve: model.predictors.length === 1 ? curveOf(planned, model.predictors[0], whole) : undefined,
    diagnostics:
      fitted && leverages && hasResiduals
        ? diagnosticsOf(problem.response, fitted(), leverages, leastSquares, planned.used.rows)
        : undefined,
  }
}

/** For raw powers. A model that selects lists only what it selected. */
function coefficientsOf({ fit: { linear, notes }, index }: WholeFit): Chosen['coefficients'] {
  if (!linear) return undefined
  const { design } = linear
  const { intercept, slopes } = design.toRawPowers(fullCoefficients(linear, index))
  const estimated = new Set(linear.columns(index))
  const leftOut = new Set(notes.filter(({ code }) => code === 'left-out').map(({ subject }) => subject))
  const terms = design.listingOrder().flatMap((j): NonNullable<Chosen['coefficients']> => {
    const name = design.names[j]
    return estimated.has(j) || slopes[j] !== 0
      ? [{ name, value: slopes[j] }]
      : leftOut.has(name)
        ? [{ name, value: null }]
        : []
  })
  return [{ name: '(Intercept)', value: finiteOrNull(intercept) }, ...terms]
}

function curveOf({ plan, predictors, used }: Planned, predictor: number, { fit, index }: WholeFit): Chosen['curve'] {
  const { frame, response, classes } = plan.problem
  if (predictors[predictor].type !== 'number' || classes.length > 2) return undefined
  const data = pointsOf(readPredictor({ frame, rows: plan.draws.population.rows }, predictor), response, used.rows)
  if (data.x.length === 0) return undefined
  const [low, high] = [Math.min(...data.x), Math.max(...data.x)]
  const x = Array.from({ length: CURVE_POINTS }, (_, i) => low + ((high - low) * i) / (CURVE_POINTS - 1))
  const grid: Frame = { ...frame, rows: CURVE_POINTS, values: new Float64Array(CURVE_POINTS * (predictor + 1)) }
  grid.values.set(x, predictor * CURVE_POINTS)
  const y = fit.predict({ frame: grid, rows: indices(CURVE_POINTS) })[index]
  return { predictor: frame.names[predictor], x, y: Array.from(y), data }
}
