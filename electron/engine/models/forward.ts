import type { ModelOf } from '@shared/contracts/prediction/models'
import { COLLINEAR } from '../math/cholesky'
import { leastSquaresByQr, leastSquaresFromMoments, type LeastSquares } from '../math/least-squares'
import { addScaled, dot } from '../math/matrix'
import { pickMoments } from '../math/moments'
import { Rows } from '../math/rows'
import { nestedLeastSquares } from './linear'
import { leftOutNotes, upTo, type Model } from './model'
import { standardised, type Standardised } from './standardised'
import type { TrainingSet } from './training-set'

export const forward: Model<ModelOf<'forward'>> = {
  parameter: {
    name: 'size',
    title: 'Number of predictors',
    given: ({ size }) => size,
    defaults: (training) => upTo(Math.max(1, Math.min(20, training.design().terms.length, training.size >> 2))),
    simplest: 'lowest',
    label: (size) => `size ${size}`,
  },
  fit(training, sizes) {
    const data = standardised(training)
    const { design } = data
    const order = selectTerms(data, Math.max(...sizes)).map((term) => design.terms[term])
    const solution = solveOn(
      training,
      data,
      order.flatMap(({ columns }) => columns),
    )
    const ranks = sizes.map((size) => {
      const columns = order.slice(0, size).flatMap((term) => term.columns)
      return solution.factor.kept.filter((j) => columns.includes(j)).length
    })
    return {
      ...nestedLeastSquares(design, solution, ranks),
      notes: leftOutNotes(design, data.scaling.varying(), Infinity),
      selected: (candidate) => [...new Set(order.slice(0, sizes[candidate]).flatMap(({ predictors }) => predictors))],
      failures: sizes.map((size) =>
        size > design.terms.length
          ? `size ${size} is more than the number of predictors; use a smaller size`
          : undefined,
      ),
    }
  },
}

/** The terms in the order in which they most lower the residual sum of squares. Stops when none adds anything. */
function selectTerms({ design, scaling, covariances, correlationsOf }: Standardised, most: number): number[] {
  // Each chosen column, made orthogonal to the earlier ones, as its covariances with all columns.
  const directions: Float64Array[] = []
  const unexplained = scaling.factors.map((factor) => Number(factor > 0))
  const withResidual = covariances.slice()
  const absorb = (j: number, state = { directions, unexplained, withResidual }): number => {
    if (state.unexplained[j] <= COLLINEAR) return 0
    const direction = correlationsOf(j).slice()
    for (const earlier of state.directions) addScaled(direction, -earlier[j], earlier)
    const scale = 1 / Math.sqrt(state.unexplained[j])
    const effect = state.withResidual[j] * scale
    direction.forEach((value, i) => (state.unexplained[i] -= (direction[i] = value * scale) ** 2))
    addScaled(state.withResidual, -effect, direction)
    state.directions.push(direction)
    return effect * effect
  }
  const gainOf = (columns: number[]): number => {
    const [first] = columns
    if (columns.length === 1) return unexplained[first] > COLLINEAR ? withResidual[first] ** 2 / unexplained[first] : 0
    const trial = { directions: [...directions], unexplained: unexplained.slice(), withResidual: withResidual.slice() }
    return columns.reduce((gain, j) => gain + absorb(j, trial), 0)
  }

  const chosen: number[] = []
  const negligible = 1e-24 * dot(covariances, covariances)
  while (chosen.length < most) {
    let [best, bestGain] = [-1, negligible]
    design.terms.forEach(({ columns }, term) => {
      const gain = gainOf(columns)
      // The margin gives a tie to the earlier term, whatever the rounding.
      if (gain > bestGain * (1 + 1e-10)) [best, bestGain] = [term, gain]
    })
    if (best < 0) break
    chosen.push(best)
    for (const j of design.terms[best].columns) absorb(j)
  }
  return chosen
}

/** Least squares on these columns in this order, expressed over the whole design. */
function solveOn(
  training: TrainingSet,
  { design, scaling, responseMean, correlations }: Standardised,
  columns: number[],
): LeastSquares {
  const withResponse = [...columns, design.width]
  const solution =
    (correlations && leastSquaresFromMoments(pickMoments(training.moments(design), withResponse))) ??
    leastSquaresByQr(Rows.of(training.withResponse(design).toMatrix(withResponse)))
  const { kept } = solution.factor
  kept.forEach((j, i) => (kept[i] = columns[j]))
  return { ...solution, means: Float64Array.from([...scaling.means, responseMean]) }
}
