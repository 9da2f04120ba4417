import { quoted } from '@shared/contracts/wording'
import { Cholesky, COLLINEAR } from '../math/cholesky'
import { addScaled, dot } from '../math/matrix'
import { mergeMoments, varyingColumns, type Moments } from '../math/moments'
import type { Rows } from '../math/rows'
import type { Design } from '../preprocessing/design'
import { MOST_LEVERAGE, softmax } from './class-scores'
import { linearScores } from './linear-fit'
import { FitFailure, leftOutNotes, type Model } from './model'

export const lda: Model = {
  fitsFromSums: true,
  hasLeaveOneOut: true,
  fit(training) {
    const design = training.design()
    const byClass = training.momentsByClass(design)
    const freedom = training.size - byClass.filter(({ count }) => count > 0).length
    if (freedom < 1) throw new FitFailure('every class has just one training row, so there is no covariance')
    const overall = byClass.reduce(mergeMoments)
    const { means } = overall
    const scatter = new Float64Array(means.length ** 2)
    for (const moments of byClass) addScaled(scatter, 1, moments.scatter)
    const varying = varyingColumns({ count: training.size, means, scatter }, design.width)
    const factor = Cholesky.of(scatter, means.length, varying, COLLINEAR, freedom)
    if (factor.kept.length < design.width && design.width <= freedom) requireNoSeparator(design, overall, factor.kept)

    // Measured from the overall mean, so that a large offset costs no digits.
    const discriminants = byClass.map((moments) => {
      const gap = moments.means.slice(0, design.width).map((mean, j) => (moments.count ? mean - means[j] : 0))
      const slopes = factor.solve(gap).map((slope) => slope * freedom)
      return { intercept: Math.log(moments.count) - dot(slopes, gap) / 2 - dot(slopes, means), slopes }
    })
    return {
      predict: (cases) => [softmax(linearScores(design, discriminants, cases))],
      leaveOneOut: (cases, actual) => [
        softmax(scoresWithoutEach(design.encode(cases), actual, byClass, factor, freedom)),
      ],
      notes: leftOutNotes(design, factor.kept, freedom + 1),
    }
  },
}

/** Each class's score for each row, once the Sherman–Morrison formula has taken that row out of the pooled scatter. */
function scoresWithoutEach(
  x: Rows,
  actual: Float64Array,
  byClass: Moments[],
  factor: Cholesky,
  freedom: number,
): Float64Array[] {
  const distances = byClass.map(({ means }) => factor.squaredDistances(x, means)[0])
  return byClass.map(({ count, means }, c) => {
    const apart = byClass.map((other) => {
      const gap = means.map((mean, j) => mean - other.means[j])
      return dot(gap, factor.solve(gap))
    })
    return actual.map((own, i) => {
      const stretch = byClass[own].count / (byClass[own].count - 1)
      const [toOwn, toThis] = [distances[own][i], distances[c][i]]
      if (!(stretch * toOwn < MOST_LEVERAGE)) return NaN
      const product = (toThis + toOwn - apart[own]) / 2
      const distance = toThis + (stretch * product * product) / (1 - stretch * toOwn)
      // Its own class's mean moves away from it.
      if (own === c) return Math.log(count - 1) - ((freedom - 1) * stretch * stretch * distance) / 2
      return Math.log(count) - ((freedom - 1) * distance) / 2
    })
  })
}

/** A column that varies only between classes is the best predictor there is, so leaving it out would mislead. */
function requireNoSeparator(design: Design, overall: Moments, kept: number[]): void {
  // The margin keeps a column that is barely collinear in all rows from passing for one.
  const informative = Cholesky.of(
    overall.scatter,
    design.width + 1,
    varyingColumns(overall, design.width),
    100 * COLLINEAR,
  )
  const lost = informative.kept.find((j) => !kept.includes(j))
  if (lost === undefined) return
  throw new FitFailure(
    `the pooled covariance is singular, as ${quoted(design.names[lost])} is constant or collinear within each class, ` +
      'and so separates the classes perfectly; remove that predictor, or use ridge or nearest neighbours',
  )
}
