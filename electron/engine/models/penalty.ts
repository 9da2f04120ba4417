import type { Coefficients } from '../math/least-squares'
import { refitCost } from '../math/logistic'
import { linearFit } from './linear-fit'
import { leftOutNotes, type Fit, type FitSize, type Parameter } from './model'
import { standardised, type Standardised } from './standardised'
import type { TrainingSet } from './training-set'

const GRID_SIZE = 100

/** A grid that falls evenly on a log scale, from the ends that `range` gives for the data. */
export function lambdaParameter(
  range: (data: Standardised, tall: boolean) => [largest: number, smallest: number],
): Parameter<{ lambda?: number | number[] }> {
  return {
    name: 'lambda',
    title: 'Penalty λ',
    given: ({ lambda }) => lambda,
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
  return rank ** 3 / 2 + candidates * (3000 + rank ** 2 + passes / 4)
}

/** Solves for each λ from the largest down, so that `solve` can start from its last answer. */
export function fitPath(
  training: TrainingSet,
  { design, scaling, responseMean }: Standardised,
  lambdas: number[],
  solve: (lambda: number) => Coefficients,
): Fit & Required<Pick<Fit, 'linear'>> {
  const isClasses = training.classes.length > 0
  const oneClass = isClasses && (responseMean === 0 || responseMean === 1)
  const certain = { intercept: responseMean ? Infinity : -Infinity, slopes: new Float64Array(design.width) }
  const coefficients: Coefficients[] = []
  for (const c of [...lambdas.keys()].sort((a, b) => lambdas[b] - lambdas[a])) {
    coefficients[c] = oneClass ? certain : scaling.restore(solve(lambdas[c]))
  }
  const varying = scaling.varying()
  const linear = { design, coefficients, columns: () => varying }
  return { ...linearFit(linear, isClasses), linear, notes: leftOutNotes(design, varying, Infinity) }
}
