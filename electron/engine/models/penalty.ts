import type { Coefficients } from '../math/least-squares'
import { refitCost } from '../math/logistic-refit'
import type { Path } from '../math/logistic-path'
import { linearFit } from './linear-fit'
import { leftOutNotes, type Fit, type FitSize, type Parameter } from './model'
import { standardised, type Standardised } from './standardised'
import type { TrainingSet } from './training-set'

const GRID_SIZE = 100

/** A grid that falls evenly on a log scale, from the ends that `range` gives for the data. */
export function lambdaParameter(
  range: (data: Standardised, tall: boolean) => [largest: number, smallest: number],
): Parameter {
  return {
    defaults(training) {
      const data = standardised(training)
      const [largest, smallest] = range(data, data.correlations !== undefined)
      return Array.from({ length: GRID_SIZE }, (_, i) => largest * (smallest / largest) ** (i / (GRID_SIZE - 1)))
    },
    simplest: 'highest',
    label: (lambda) => `λ = ${Number(lambda.toPrecision(4))}`,
    logScale: true,
  }
}

export function pathCost({ rows, columns, candidates, classifies }: FitSize): number {
  const rank = Math.min(rows, columns)
  const passes = classifies || columns > rows ? rows * refitCost(columns) : 0
  return rank ** 3 / 4 + candidates * (3000 + rank ** 2 / 2 + passes / 4)
}

/** Where every path starts. */
export function withNoSlopes({ classes }: TrainingSet, { responseMean }: Standardised, columns: number): Coefficients {
  const intercept = classes.length ? Math.log(responseMean / (1 - responseMean)) : responseMean
  return { intercept, slopes: new Float64Array(columns) }
}

/** Solves for each λ from the largest down. */
export function fitPath(
  training: TrainingSet,
  data: Standardised,
  lambdas: number[],
  startPath: () => Path,
): Fit & Required<Pick<Fit, 'linear'>> {
  const { design, scaling } = data
  const flat = withNoSlopes(training, data, 0)
  // With one class in training, there is nothing to solve.
  const path = Number.isFinite(flat.intercept) ? startPath() : undefined
  const coefficients: Coefficients[] = []
  for (const c of [...lambdas.keys()].sort((a, b) => lambdas[b] - lambdas[a])) {
    coefficients[c] = path ? scaling.restore(path.solve(lambdas[c]), path.working) : flat
  }
  const varying = scaling.varying()
  const linear = { design, coefficients, used: path?.working, columns: () => varying }
  const notes = leftOutNotes(design, varying, Infinity)
  if (path?.converged === false) notes.push({ code: 'not-converged' })
  return { ...linearFit(linear, training.classes.length > 0), notes }
}
