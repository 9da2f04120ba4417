import type { Coefficients } from '../math/least-squares'
import { addConstant, columnOf, columnsOf, zeros } from '../math/matrix'
import { Rows } from '../math/rows'
import { sigmoids } from '../math/sigmoid'
import type { Design } from '../preprocessing/design'
import type { Cases } from '../preprocessing/frame'
import type { Fit, Linear } from './model'

/** intercept + x × slopes, for each set of coefficients. */
export function linearScores(
  design: Design,
  coefficients: Coefficients[],
  cases: Cases,
  used?: Linear['used'],
): Float64Array[] {
  const all = design.encode(cases)
  const x = used ? Rows.of(all.toMatrix(used)) : all
  const weights = zeros(x.columns, coefficients.length)
  coefficients.forEach(({ slopes }, c) => columnOf(weights, c).set(slopes))
  return columnsOf(x.times(weights)).map((scores, c) => addConstant(scores, coefficients[c].intercept))
}

/** The parts of a fit that every regression shares. For classes the scores are log-odds. */
export function linearFit(linear: Linear, logOdds: boolean): Required<Pick<Fit, 'predict' | 'linear'>> {
  return {
    linear,
    predict(cases) {
      const scores = linearScores(linear.design, linear.coefficients, cases, linear.used)
      return logOdds ? scores.map(sigmoids) : scores
    },
  }
}

/** With a slope for every column of the design. */
export function fullCoefficients({ design, coefficients, used }: Linear, candidate: number): Coefficients {
  const { intercept, slopes } = coefficients[candidate]
  const full = new Float64Array(design.width)
  slopes.forEach((slope, i) => (full[used?.[i] ?? i] = slope))
  return { intercept, slopes: full }
}
