import type { ModelOf } from '@shared/contracts/prediction/models'
import { fitLogistic, refitLogistic, type LogisticData, type LogisticFit } from '../math/logistic'
import type { Design } from '../preprocessing/design'
import { degreeParameter, solveLeastSquares } from './linear'
import { linearFit } from './linear-fit'
import { leftOutNotes, type Model } from './model'
import type { TrainingSet } from './training-set'

export const logistic: Model<ModelOf<'logistic'>> = {
  parameter: degreeParameter,
  fit(training, degrees) {
    const degree = Math.max(...degrees)
    const warm = fitFromNearby(training, degrees)
    const { design, fits } = warm ?? fitFromZero(training.alone(), degrees)
    const columns = (candidate: number): number[] => fits[candidate].curvature.factor.kept
    const notes = leftOutNotes(design, fits[degrees.indexOf(degree)].independent, training.size)
    if (fits.some(({ separated }) => separated)) notes.push({ code: 'separation' })
    const coefficients = fits.map(({ intercept, slopes }) => {
      const padded = new Float64Array(design.width)
      padded.set(slopes)
      return { intercept, slopes: padded }
    })
    return { ...linearFit({ design, coefficients, columns }, true), notes }
  },
}

interface Sweep {
  design: Design
  fits: (LogisticFit & { independent: readonly number[] })[]
}

function fitFromZero(training: TrainingSet, degrees: number[]): Sweep {
  const { design, data } = prepare(training, degrees)
  return { design, fits: data.map((one) => ({ ...fitLogistic(one), independent: one.columns })) }
}

/** Starts from the fit to all rows. Undefined unless every degree then converges to its one optimum. */
function fitFromNearby(training: TrainingSet, degrees: number[]): Sweep | undefined {
  const nearby = training.guide(`logistic ${degrees}`, (all) => fitFromZero(all, degrees))
  if (!nearby || nearby.fits.some(({ separated }) => separated)) return undefined
  const { design, data } = prepare(training, degrees)
  if (design !== nearby.design) return undefined
  const fits = data.map((one, c) => ({
    ...(refitLogistic(one, nearby.fits[c]) ?? fitLogistic(one)),
    independent: one.columns,
  }))
  return fits.some(({ separated }) => separated) ? undefined : { design, fits }
}

function prepare(training: TrainingSet, degrees: number[]): { design: Design; data: LogisticData[] } {
  const { design, solution } = solveLeastSquares(training, Math.max(...degrees))
  const x = training.predictors(design)
  const y = training.response()
  const data = degrees.map((degree) => {
    const width = design.widthOfDegree[degree]
    return { x: x.firstColumns(width), y, columns: solution.factor.kept.filter((j) => j < width) }
  })
  return { design, data }
}
