import { counted, quoted } from '@shared/contracts/wording'
import { Cholesky } from '../math/cholesky'
import { mergeMoments, varyingColumns, type Moments } from '../math/moments'
import type { Rows } from '../math/rows'
import type { Design } from '../preprocessing/design'
import { MOST_LEVERAGE, softmax } from './class-scores'
import { FitFailure, leftOutNotes, type Model } from './model'

export const qda: Model = {
  fitsFromSums: true,
  hasLeaveOneOut: true,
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
      leaveOneOut(cases, actual) {
        const x = design.encode(cases)
        return [softmax(densities.map((density, c) => density(x, (i) => actual[i] === c)))]
      },
      notes: leftOutNotes(design, kept, training.size),
    }
  },
}

/** A row for which `isOwn` holds is first taken out of the class. */
type Density = (x: Rows, isOwn?: (row: number) => boolean) => Float64Array

/** The log of a class's prior times its normal density, up to a constant that all classes share. */
function logDensity(design: Design, columns: number[], moments: Moments, name: string): Density {
  const { count, means, scatter } = moments
  if (count === 0) return (x) => new Float64Array(x.count).fill(-Infinity)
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
  const heightFor = (rows: number): number =>
    Math.log(rows) - (factor.logDeterminant() - columns.length * Math.log(Math.max(1, rows - 1))) / 2
  const [height, heightWithout, stretch] = [heightFor(count), heightFor(count - 1), count / (count - 1)]
  return (x, isOwn) =>
    factor.squaredDistances(x, means)[0].map((distance, row) => {
      if (!isOwn?.(row)) return height - ((count - 1) * distance) / 2
      const leverage = stretch * distance
      if (!(leverage < MOST_LEVERAGE)) return NaN
      return heightWithout - Math.log1p(-leverage) / 2 - ((count - 2) * stretch * leverage) / (1 - leverage) / 2
    })
}
