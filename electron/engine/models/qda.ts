import type { ModelOf } from '@shared/contracts/prediction/models'
import { counted, quoted } from '@shared/contracts/wording'
import { Cholesky } from '../math/cholesky'
import { columnsOf, subtractFromColumns, type Matrix } from '../math/matrix'
import { mergeMoments, varyingColumns, type Moments } from '../math/moments'
import { multiply } from '../math/multiply'
import type { Design } from '../preprocessing/design'
import { softmax } from './class-scores'
import { FitFailure, leftOutNotes, type Model } from './model'

export const qda: Model<ModelOf<'qda'>> = {
  fit(training) {
    const design = training.design()
    const byClass = training.momentsByClass(design)
    const overall = byClass.reduce(mergeMoments)
    const { kept } = Cholesky.of(overall.scatter, design.width + 1, varyingColumns(overall, design.width))
    const densities = byClass.map((moments, c) => logDensity(design, kept, moments, training.classes[c]))
    return {
      predict(cases) {
        const x = design.encode(cases)
        return [softmax(densities.map((density) => density(x)))]
      },
      notes: leftOutNotes(design, kept, training.size),
    }
  },
}

/** The log of a class's prior times its normal density, up to a constant that all classes share. */
function logDensity(design: Design, columns: number[], moments: Moments, name: string): (x: Matrix) => Float64Array {
  const { count, means, scatter } = moments
  if (count === 0) return ({ rows }) => new Float64Array(rows).fill(-Infinity)
  if (count <= columns.length) {
    throw new FitFailure(
      `the covariance of class ${quoted(name)} is singular, as it has too few training rows for ` +
        `${counted(columns.length, 'predictor')}; use fewer predictors, or LDA`,
    )
  }
  const varying = varyingColumns(moments, design.width).filter((j) => columns.includes(j))
  const factor = Cholesky.of(scatter, means.length, varying)
  const lost = columns.find((j) => !factor.kept.includes(j))
  if (lost !== undefined) {
    throw new FitFailure(
      `the covariance of class ${quoted(name)} is singular, as ${quoted(design.names[lost])} is constant or ` +
        'collinear within it; remove that predictor, or use LDA',
    )
  }
  const whitener = factor.whitener(design.width)
  const logDeterminant = factor.logDeterminant() - columns.length * Math.log(Math.max(1, count - 1))
  return (x) => {
    const scores = new Float64Array(x.rows).fill(Math.log(count) - logDeterminant / 2)
    const centred = subtractFromColumns({ ...x, values: x.values.slice() }, means)
    for (const column of columnsOf(multiply(centred, whitener))) {
      for (let i = 0; i < x.rows; i++) scores[i] -= ((count - 1) * column[i] * column[i]) / 2
    }
    return scores
  }
}
