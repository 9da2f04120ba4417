import { EigenvalueDecomposition, Matrix as DenseMatrix } from 'ml-matrix'
import type { ModelOf } from '@shared/contracts/prediction/models'
import type { Coefficients } from '../math/least-squares'
import { fitLogistic } from '../math/logistic'
import { columnOf, transpose, zeros, type Matrix } from '../math/matrix'
import { multiply, Rows } from '../math/rows'
import type { Model, Note } from './model'
import { fitPath, lambdaParameter, pathCost } from './penalty'
import { standardised, type Standardised } from './standardised'

export const ridge: Model<ModelOf<'ridge'>> = {
  parameter: lambdaParameter(({ design }, tall) => {
    // No eigenvalue of the correlations exceeds their number, so the largest λ shrinks every slope to almost nothing.
    const largest = 100 * Math.max(1, design.width)
    return [largest, tall ? 1e-5 : largest * 1e-7]
  }),
  fitsFromSums: true,
  cost: pathCost,
  fit(training, lambdas) {
    const data = standardised(training)
    const { axes, variances } = principalAxes(data)
    const byPredictor = Rows.of(axes)
    const notes: Note[] = []
    const solve = training.classes.length
      ? logisticSolver(Rows.of(multiply(data.x(), axes)), training.response(), notes)
      : leastSquaresSolver(byPredictor.totals(data.covariances), variances, data.responseMean)
    const fit = fitPath(training, data, lambdas, (lambda) => {
      const { intercept, slopes } = solve(lambda)
      return { intercept, slopes: byPredictor.timesVector(slopes) }
    })
    return { ...fit, notes: [...fit.notes, ...notes] }
  },
}

function leastSquaresSolver(
  covariances: Float64Array,
  variances: number[],
  intercept: number,
): (lambda: number) => Coefficients {
  return (lambda) => ({ intercept, slopes: covariances.map((covariance, j) => covariance / (variances[j] + lambda)) })
}

function logisticSolver(x: Rows, y: Float64Array, notes: Note[]): (lambda: number) => Coefficients {
  const columns = Array.from({ length: x.columns }, (_, j) => j)
  const path: (Coefficients & { logLambda: number })[] = []
  return (lambda) => {
    const [before, last] = [path.at(-2), path.at(-1)]
    const logLambda = Math.log(lambda)
    let start: Coefficients | undefined = last
    if (before && last) {
      // Carrying on along the path saves a Newton step.
      const reach = Math.min(1, (logLambda - last.logLambda) / (last.logLambda - before.logLambda)) || 0
      const onward = (now: number, then: number): number => now + reach * (now - then)
      start = {
        intercept: onward(last.intercept, before.intercept),
        slopes: last.slopes.map((slope, j) => onward(slope, before.slopes[j])),
      }
    }
    const { intercept, slopes, separated } = fitLogistic({ x, y, columns, penalty: lambda * x.count }, start)
    if (separated) notes.push({ code: 'separation' })
    path.push({ intercept, slopes, logLambda })
    return { intercept, slopes }
  }
}

/** Ridge's penalty is the same along any orthogonal axes, and wide data need no more of these than they have rows. */
function principalAxes({ correlations, x }: Standardised): { axes: Matrix; variances: number[] } {
  if (correlations) return eigenvectors(correlations)
  const byRow = Rows.of(transpose(x()))
  const rows = byRow.columns
  const products = byRow.crossProducts().products.map((product) => product / rows)
  const { axes, variances } = eigenvectors({ rows, columns: rows, values: products })
  variances.forEach((variance, j) =>
    columnOf(axes, j).forEach((value, i, axis) => (axis[i] = value / Math.sqrt(rows * variance))),
  )
  return { axes: byRow.times(axes), variances }
}

/** Of a symmetric matrix, less those whose eigenvalue is only rounding. */
function eigenvectors({ rows, values }: Matrix): { axes: Matrix; variances: number[] } {
  if (rows === 0) return { axes: zeros(0, 0), variances: [] }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    DenseMatrix.from1DArray(rows, rows, values),
    { assumeSymmetric: true },
  )
  const floor = 1e-14 * Math.max(...realEigenvalues)
  const kept = [...realEigenvalues.keys()].filter((j) => realEigenvalues[j] > floor)
  const axes = zeros(rows, kept.length)
  kept.forEach((j, at) => axes.values.set(eigenvectorMatrix.getColumn(j), at * rows))
  return { axes, variances: kept.map((j) => realEigenvalues[j]) }
}
