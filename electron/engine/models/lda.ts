import type { ModelOf } from '@shared/contracts/prediction/models'
import { Cholesky, COLLINEAR } from '../math/cholesky'
import { addScaled, dot } from '../math/matrix'
import { mergeMoments, varyingColumns } from '../math/moments'
import { softmax } from './class-scores'
import { linearScores } from './linear-fit'
import { FitFailure, leftOutNotes, type Model } from './model'

export const lda: Model<ModelOf<'lda'>> = {
  fit(training) {
    const design = training.design()
    const byClass = training.momentsByClass(design)
    const freedom = training.size - byClass.filter(({ count }) => count > 0).length
    if (freedom < 1) throw new FitFailure('every class has just one training row, so there is no covariance')
    const { means } = byClass.reduce(mergeMoments)
    const scatter = new Float64Array(means.length ** 2)
    for (const moments of byClass) addScaled(scatter, 1, moments.scatter)
    const varying = varyingColumns({ count: training.size, means, scatter }, design.width)
    const factor = Cholesky.of(scatter, means.length, varying, COLLINEAR, freedom)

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
