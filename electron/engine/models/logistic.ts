import { fitLogistic, type LogisticData, type LogisticFit } from '../math/logistic'
import { refitCost, refitLogistic, withoutRows } from '../math/logistic-refit'
import type { Design } from '../preprocessing/design'
import { degreeParameter, solveLeastSquares } from './linear'
import { linearFit } from './linear-fit'
import { leftOutNotes, type Model } from './model'
import type { TrainingSet } from './training-set'

export const logistic: Model = {
  parameter: degreeParameter,
  cost: ({ rows, columns, candidates }) => rows * candidates * refitCost(columns) + Math.min(rows, columns) ** 3,
  fit(training, degrees) {
    const warm = fitFromNearby(training, degrees)
    const { design, kept, fits } = warm ?? fitFromZero(training.alone(), degrees)
    const columns = (candidate: number): number[] => fits[candidate].curvature.factor.kept
    const notes = leftOutNotes(design, kept, training.size)
    if (fits.some(({ separated }) => separated)) notes.push({ code: 'separation' })
    return { ...linearFit({ design, coefficients: fits, columns }, true), notes }
  },
}

interface Columns {
  design: Design
  /** Those that are neither constant nor collinear. */
  kept: number[]
}

interface Sweep extends Columns {
  fits: LogisticFit[]
}

function fitFromZero(training: TrainingSet, degrees: number[]): Sweep {
  const { design, kept, data } = prepare(training, degrees)
  return { design, kept, fits: data.map((one) => fitLogistic(one)) }
}

/** Starts from the fit to all rows. Undefined unless every degree then converges to its one optimum. */
function fitFromNearby(training: TrainingSet, degrees: number[]): Sweep | undefined {
  const nearby = training.guide(`logistic ${degrees}`, (all) => fitFromZero(all, degrees))
  if (!nearby || nearby.fits.some(({ separated }) => separated)) return undefined
  const starts = startsWithoutOthers(training, nearby)
  const { design, kept, data } = starts ? dataFor(training, nearby, degrees) : prepare(training, degrees)
  if (design !== nearby.design) return undefined
  const fits = data.map((one, c) => refitLogistic(one, (starts ?? nearby.fits)[c]) ?? fitLogistic(one))
  return fits.some(({ separated }) => separated) ? undefined : { design, fits, kept }
}

/** Better starts, where few rows are held out. They also show that no column is lost with those rows. */
function startsWithoutOthers(training: TrainingSet, { design, fits }: Sweep): LogisticFit[] | undefined {
  const others = design === training.design(design.degree) ? training.fewOthers() : undefined
  if (!others) return undefined
  const [x, y] = [others.predictors(design), others.response()]
  const starts = fits.map((fit) => withoutRows(fit, x.firstColumns(fit.slopes.length), y))
  return starts.every((start) => start !== undefined) ? starts : undefined
}

function prepare(training: TrainingSet, degrees: number[]): Columns & { data: LogisticData[] } {
  const { design, solution } = solveLeastSquares(training, Math.max(...degrees))
  return dataFor(training, { design, kept: solution.factor.kept }, degrees)
}

function dataFor(
  training: TrainingSet,
  { design, kept }: Columns,
  degrees: number[],
): Columns & { data: LogisticData[] } {
  const [x, y] = [training.predictors(design), training.response()]
  const data = degrees.map((degree) => {
    const width = design.widthOfDegree[degree]
    return { x: x.firstColumns(width), y, columns: kept.filter((j) => j < width) }
  })
  return { design, kept, data }
}
