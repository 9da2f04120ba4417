import normalQuantile from '@stdlib/stats-base-dists-normal-quantile'
import type { Criteria, Diagnostics, Points } from '@shared/contracts/prediction/result'
import { finiteOrNull } from '../../math/summaries'
import { evenlySpread, thin } from '../../math/thin'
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
  const sorted = values.toSorted()
  let total = sorted.length
  while (total > 0 && !Number.isFinite(sorted[total - 1])) total--
  const tails = evenlySpread(Math.min(total, TAIL), TAIL).flatMap((rank) => [rank, total - 1 - rank])
  const ranks = [...new Set([...tails, ...evenlySpread(total, 1000)])].sort((a, b) => a - b)
  const rowsByValue = new Map<number, number[]>(ranks.map((rank) => [sorted[rank], []]))
  for (let i = 0; i < values.length; i++) rowsByValue.get(values[i])?.push(tableRows[i] + 1)
  // R's ppoints.
  const offset = total > 10 ? 0.5 : 0.375
  return {
    rows: ranks.map((rank) => rowsByValue.get(sorted[rank])?.pop() ?? 0),
    x: ranks.map((rank) => normalQuantile((rank + 1 - offset) / (total + 1 - 2 * offset), 0, 1)),
    y: ranks.map((rank) => sorted[rank]),
    total,
  }
}
