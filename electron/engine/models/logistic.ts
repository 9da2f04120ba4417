import { gather } from '../math/arrays'
import { fitLogistic, type LogisticData, type LogisticFit } from '../math/logistic'
import { fitLogisticBySample, refitCost, refitLogistic, withoutRows } from '../math/logistic-refit'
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

interface Sweep {
  design: Design
  /** The columns that are neither constant nor collinear. */
  kept: number[]
  /** By degree. */
  data: LogisticData[]
  fits: LogisticFit[]
}

function fitFromZero(training: TrainingSet, degrees: number[]): Sweep {
  const prepared = prepare(training, degrees)
  return { ...prepared, fits: prepared.data.map(fitLogisticBySample) }
}

/** Starts from the fit to all rows. Undefined unless every degree then converges to its one optimum. */
function fitFromNearby(training: TrainingSet, degrees: number[]): Sweep | undefined {
  const whole = training.guide(`logistic ${degrees}`, (all) => fitFromZero(all, degrees))
  if (!whole || whole.fits.some(({ separated }) => separated)) return undefined
  const quick = fitWithoutOthers(training, whole)
  if (quick) return quick
  const prepared = prepare(training, degrees)
  if (prepared.design !== whole.design) return undefined
  const fits = prepared.data.map((one, c) => refitLogistic(one, whole.fits[c]) ?? fitLogistic(one))
  return fits.some(({ separated }) => separated) ? undefined : { ...prepared, fits }
}

/** Where few rows are held out, they give a better start, and are then passed over by a weight of zero. */
function fitWithoutOthers(training: TrainingSet, whole: Sweep): Sweep | undefined {
  const part = whole.design === training.design(whole.design.degree) ? training.amongAllRows() : undefined
  if (!part) return undefined
  const fits = whole.data.map((all, c) => {
    const start = withoutRows(whole.fits[c], all.x.pick(part.others), gather(all.y, part.others))
    return start && refitLogistic({ ...all, weights: part.weights, count: training.size }, start)
  })
  return fits.every((fit) => fit !== undefined) ? { ...whole, fits } : undefined
}

function prepare(training: TrainingSet, degrees: number[]): Omit<Sweep, 'fits'> {
  const { design, solution } = solveLeastSquares(training, Math.max(...degrees))
  const { kept } = solution.factor
  const [x, y] = [training.predictors(design), training.response()]
  const data = degrees.map((degree) => {
    const width = design.widthOfDegree[degree]
    return { x: x.firstColumns(width), y, columns: kept.filter((j) => j < width) }
  })
  return { design, kept, data }
}
