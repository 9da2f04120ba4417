import {
  coefficientsOf,
  leastSquaresByQr,
  leastSquaresFromMoments,
  leveragesOf,
  type LeastSquares,
} from '../math/least-squares'
import type { Design } from '../preprocessing/design'
import { withLeverageFormula } from './leverage-formula'
import { linearFit } from './linear-fit'
import { leftOutNotes, type Fit, type Model, type Parameter } from './model'
import type { TrainingSet } from './training-set'

export const degreeParameter: Parameter = {
  simplest: 'lowest',
  unremarkable: 1,
  label: (degree) => `degree ${degree}`,
}

export const linear: Model = {
  parameter: degreeParameter,
  hasLeaveOneOut: true,
  fitsFromSums: true,
  fit(training, degrees) {
    const { design, solution } = solveLeastSquares(training, Math.max(...degrees))
    const { kept } = solution.factor
    const ranks = degrees.map((degree) => kept.filter((j) => j < design.widthOfDegree[degree]).length)
    return { ...nestedLeastSquares(design, solution, ranks), notes: leftOutNotes(design, kept, training.size) }
  },
}

/** From summed cross-products where that is safe, else by QR on the training rows alone. */
export function solveLeastSquares(training: TrainingSet, degree: number): { design: Design; solution: LeastSquares } {
  const design = training.design(degree)
  const isRedundant = (column: number): boolean =>
    training
      .guide(`independent columns ${degree}`, (all) => new Set(leastSquaresByQr(all.withResponse(design)).factor.kept))
      ?.has(column) === false
  const solution = design.width < training.size && leastSquaresFromMoments(training.moments(design), isRedundant)
  if (solution) return { design, solution }
  const own = training.alone().design(degree)
  return { design: own, solution: leastSquaresByQr(training.withResponse(own)) }
}

/** Candidates that use the first `ranks[i]` kept columns of one solution. */
export function nestedLeastSquares(design: Design, solution: LeastSquares, ranks: number[]): Omit<Fit, 'notes'> {
  const coefficients = ranks.map((rank) => coefficientsOf(solution, rank))
  return withLeverageFormula({
    ...linearFit({ design, coefficients, columns: (c) => solution.factor.kept.slice(0, ranks[c]) }, false),
    leverages: (cases, only) => leveragesOf(solution, design.encode(cases), only === undefined ? ranks : [ranks[only]]),
  })
}
