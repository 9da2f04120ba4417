import type { Criteria, Diagnostics, Points } from '@shared/contracts/prediction/result'
import { normalPlot } from '../../math/normal-plot'
import { orderOf } from '../../math/order'
import { finiteOrNull } from '../../math/summaries'
import { thin } from '../../math/thin'
import { pointsOf } from './points'

export interface LeastSquaresSize {
  residualSquares: number
  /** The number of coefficients, the intercept included. */
  rank: number
}

/** Cp on the scale of the mean squared error, with the noise variance of the `fullest` fit; AIC and BIC as in R. */
export function criteriaOf(
  { residualSquares, rank }: LeastSquaresSize,
  fullest: LeastSquaresSize,
  rows: number,
): Criteria {
  if (rank >= rows) return { cp: null, aic: null, bic: null }
  const noise = fullest.residualSquares / (rows - fullest.rank)
  const deviance = rows * (Math.log((2 * Math.PI * residualSquares) / rows) + 1)
  return {
    cp: finiteOrNull((residualSquares + 2 * rank * noise) / rows),
    aic: finiteOrNull(deviance + 2 * (rank + 1)),
    bic: finiteOrNull(deviance + Math.log(rows) * (rank + 1)),
  }
}

/** The four plots of R's `plot.lm`. A row with leverage 1 has no standardised residual, and is in the first only. */
export function diagnosticsOf(
  actual: Float64Array,
  fitted: Float64Array,
  leverages: Float64Array,
  { residualSquares, rank }: LeastSquaresSize,
  tableRows: Int32Array,
): Diagnostics {
  const noise = residualSquares / (actual.length - rank)
  const [residuals, standardised, roots] = [0, 1, 2].map(() => new Float64Array(actual.length))
  for (let i = 0; i < actual.length; i++) {
    residuals[i] = actual[i] - fitted[i]
    standardised[i] = leverages[i] < 1 - 1e-9 ? residuals[i] / Math.sqrt(noise * (1 - leverages[i])) : NaN
    roots[i] = Math.sqrt(Math.abs(standardised[i]))
  }
  const influential = thin(leverages, standardised)
  return {
    residualsByFitted: pointsOf(fitted, residuals, tableRows),
    normalQuantiles: normalQuantiles(standardised, tableRows),
    scaleLocation: pointsOf(fitted, roots, tableRows),
    residualsByLeverage: {
      ...pointsOf(leverages, standardised, tableRows, influential),
      cooksDistance: influential.map((i) => (standardised[i] ** 2 * leverages[i]) / (1 - leverages[i]) / rank),
    },
    rank,
  }
}

const TAIL = 200

function normalQuantiles(values: Float64Array, tableRows: Int32Array): Points {
  const order = orderOf(values)
  const total = order.findLastIndex((i) => Number.isFinite(values[i])) + 1
  const { ranks, normal } = normalPlot(total, TAIL)
  return {
    rows: ranks.map((rank) => tableRows[order[rank]] + 1),
    x: normal,
    y: ranks.map((rank) => values[order[rank]]),
    total,
  }
}
