import { gather, indices } from '../math/arrays'
import type { Coefficients } from '../math/least-squares'
import { sigmoid } from '../math/logistic'
import { addConstant, columnOf, columnsOf, zeros } from '../math/matrix'
import { Rows } from '../math/rows'
import type { Design } from '../preprocessing/design'
import type { Cases } from '../preprocessing/frame'
import type { Fit } from './model'

/** intercept + x × slopes, for each set of coefficients. */
export function linearScores(design: Design, coefficients: Coefficients[], cases: Cases): Float64Array[] {
  const all = design.encode(cases)
  const isUsed = new Uint8Array(design.width)
  for (const { slopes } of coefficients) for (let j = 0; j < slopes.length; j++) if (slopes[j] !== 0) isUsed[j] = 1
  const used = indices(design.width).filter((j) => isUsed[j])
  // A sparse fit on wide data uses few of its columns.
  const [x, columns] =
    used.length < design.width / 8 ? [Rows.of(all.toMatrix(used)), used] : [all, indices(design.width)]
  const weights = zeros(columns.length, coefficients.length)
  coefficients.forEach(({ slopes }, c) => gather(slopes, columns, columnOf(weights, c)))
  return columnsOf(x.times(weights)).map((scores, c) => addConstant(scores, coefficients[c].intercept))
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
export function predictorsUsed(design: Design, { slopes }: Coefficients): number[] {
  const used = new Set<number>()
  for (let j = 0; j < slopes.length; j++)
    if (slopes[j] !== 0) for (const predictor of design.termOf(j).predictors) used.add(predictor)
  return [...used]
}
