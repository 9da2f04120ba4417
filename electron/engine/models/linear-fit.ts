import { gather, indices } from '../math/arrays'
import type { Coefficients } from '../math/least-squares'
import { sigmoids } from '../math/sigmoid'
import { addConstant, columnOf, columnsOf, zeros } from '../math/matrix'
import { Rows } from '../math/rows'
import type { Design } from '../preprocessing/design'
import type { Cases } from '../preprocessing/frame'
import type { Fit } from './model'

/** intercept + x × slopes, for each set of coefficients. */
export function linearScores(design: Design, coefficients: Coefficients[], cases: Cases): Float64Array[] {
  const all = design.encode(cases)
  // The first candidates of a lasso path, or all of them on wide data, use few of the columns.
  const few = new Set<number>()
  let sparse = 0
  for (; sparse < coefficients.length; sparse++) {
    const { slopes } = coefficients[sparse]
    const more: number[] = []
    const room = design.width / 8 - few.size
    for (let j = 0; j < slopes.length && more.length <= room; j++) if (slopes[j] !== 0 && !few.has(j)) more.push(j)
    if (more.length > room) break
    for (const j of more) few.add(j)
  }
  const used = Int32Array.from(few)
  return [
    ...(sparse > 0 ? scoresOn(Rows.of(all.toMatrix(used)), used, coefficients.slice(0, sparse)) : []),
    ...(sparse < coefficients.length ? scoresOn(all, indices(design.width), coefficients.slice(sparse)) : []),
  ]
}

/** `x` holds these columns of the design. */
function scoresOn(x: Rows, columns: Int32Array, coefficients: Coefficients[]): Float64Array[] {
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
      return logOdds ? scores.map(sigmoids) : scores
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
