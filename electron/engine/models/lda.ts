import type { ModelOf } from '@shared/contracts/prediction/models'
import { quoted } from '@shared/contracts/wording'
import { Cholesky, COLLINEAR } from '../math/cholesky'
import { addScaled, dot } from '../math/matrix'
import { mergeMoments, varyingColumns, type Moments } from '../math/moments'
import type { Design } from '../preprocessing/design'
import { softmax } from './class-scores'
import { linearScores } from './linear-fit'
import { FitFailure, leftOutNotes, type Model } from './model'

export const lda: Model<ModelOf<'lda'>> = {
  fitsFromSums: true,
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
      notes: leftOutNotes(design, factor.kept, freedom + 1),
    }
  },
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
