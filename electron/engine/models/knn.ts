import { grouped } from '@shared/contracts/wording'
import { searchNeighbours } from '../math/neighbour-search'
import type { Neighbours } from '../math/neighbours'
import { searchWithoutSelf } from '../math/neighbours-without-self'
import { sumOfSquares } from '../math/summaries'
import { Scaling } from '../preprocessing/standardise'
import { asPredictions } from './class-scores'
import { leftOutNotes, type Model, type Predictions } from './model'

const DEFAULT_KS = [1, 3, 5, 7, 9, 11, 15, 21, 31, 45, 67, 101]

/** Every row that ties with the kth neighbour counts too, so the order of the rows never matters. */
export const knn: Model = {
  parameter: {
    defaults: ({ size }) => DEFAULT_KS.filter((k) => k === 1 || k <= size / 3),
    simplest: 'highest',
    label: (k) => `k = ${k}`,
  },
  hasLeaveOneOut: true,
  // A query is measured against about 2^columns leaves of the tree.
  costPerTested: ({ rows, columns }) => 5000 + (Math.min(rows, 100 * 2 ** columns) * (columns + 4)) / 15,
  cost: ({ rows, columns }) => rows * columns * 15,
  fit(training, ks) {
    const design = training.design()
    const points = training.predictors(design)
    const scaling = Scaling.of(points)
    const y = training.response()
    const classes = training.classes.length
    const rising = [...ks.keys()].filter((c) => ks[c] <= training.size).sort((a, b) => ks[a] - ks[b])
    const offset = Math.sqrt(
      sumOfSquares(
        scaling.means.map((mean, j) => mean * scaling.factors[j]),
        0,
      ),
    )
    const search = { points: scaling.apply(points), k: Math.max(1, ...rising.map((c) => ks[c])), offset }
    /** NaN for a row that `find` passes over. */
    const vote = (
      rows: number,
      find: (visit: (row: number, neighbours: Neighbours) => void) => void,
    ): Predictions[] => {
      const totals = new Float64Array(classes || 1)
      const out = ks.map(() => new Float64Array(rows * totals.length).fill(NaN))
      find((row, neighbours) => {
        totals.fill(0)
        let counted = 0
        for (const candidate of rising) {
          for (const count = neighbours.countWithTies(ks[candidate]); counted < count; counted++) {
            const value = y[neighbours.points[counted]]
            if (classes) totals[value]++
            else totals[0] += value
          }
          for (let c = 0; c < totals.length; c++) out[candidate][row * totals.length + c] = totals[c] / counted
        }
      })
      return out.map((predictions) => asPredictions(predictions, classes))
    }
    return {
      predict: (cases) =>
        vote(cases.rows.length, (visit) => searchNeighbours(search, scaling.apply(design.encode(cases)), visit)),
      leaveOneOut: ({ rows }) => vote(rows.length, (visit) => searchWithoutSelf(search, rows, visit)),
      notes: leftOutNotes(design, scaling.varying(), Infinity),
      failures: ks.map((k) =>
        k > training.size
          ? `k = ${grouped(k)} is more neighbours than there are training rows; use a smaller k`
          : undefined,
      ),
    }
  },
}
