import { leastSquaresByQr, leastSquaresFromMoments, type LeastSquares } from '../math/least-squares'
import { pickMoments } from '../math/moments'
import { Rows } from '../math/rows'
import { selectTerms } from './forward-order'
import { nestedLeastSquares } from './linear'
import { leftOutNotes, upTo, type Model } from './model'
import { standardised, type Standardised } from './standardised'
import type { TrainingSet } from './training-set'

export const forward: Model = {
  parameter: {
    defaults: (training) => upTo(Math.max(1, Math.min(20, training.design().terms.length, training.size >> 2))),
    simplest: 'lowest',
    label: (size) => `size ${size}`,
  },
  fitsFromSums: true,
  cost: ({ rows, columns, candidates }) => candidates * columns * (columns < rows ? 100 : rows),
  fit(training, sizes) {
    const data = standardised(training)
    const { design } = data
    const order = selectTerms(training, data, Math.max(...sizes)).map((term) => design.terms[term])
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
