import type { Coefficients } from '../math/least-squares'
import { sigmoid } from '../math/logistic'
import { columnsOf, pickColumns, zeros } from '../math/matrix'
import { multiply } from '../math/multiply'
import type { Design } from '../preprocessing/design'
import type { Cases } from '../preprocessing/frame'
import type { Fit } from './model'

/** intercept + x × slopes, for each set of coefficients. */
export function linearScores(design: Design, coefficients: Coefficients[], cases: Cases): Float64Array[] {
  const all = design.encode(cases)
  // A sparse fit on wide data uses few of its columns.
  const used = [...design.names.keys()].filter((j) => coefficients.some(({ slopes }) => slopes[j] !== 0))
  const weights = zeros(used.length, coefficients.length)
  coefficients.forEach(({ slopes }, c) => used.forEach((j, i) => (weights.values[c * used.length + i] = slopes[j])))
  const scores = columnsOf(multiply(used.length === all.columns ? all : pickColumns(all, used), weights))
  scores.forEach((column, c) => {
    const { intercept } = coefficients[c]
    for (let i = 0; i < column.length; i++) column[i] += intercept
  })
  return scores
}

/** The parts of a fit that every regression shares. For classes the scores are log-odds. */
export function linearFit(linear: NonNullable<Fit['linear']>, logOdds: boolean): Pick<Fit, 'predict' | 'linear'> {
  return {
    linear,
    predict(cases) {
      const scores = linearScores(linear.design, linear.coefficients, cases)
      if (logOdds) for (const column of scores) for (let i = 0; i < column.length; i++) column[i] = sigmoid(column[i])
      return scores
    },
  }
}

/** The predictors behind the columns that have a slope. */
export function predictorsUsed({ terms }: Design, { slopes }: Coefficients): number[] {
  const used = terms.filter(({ columns }) => columns.some((j) => slopes[j] !== 0))
  return [...new Set(used.flatMap(({ predictors }) => predictors))]
}
