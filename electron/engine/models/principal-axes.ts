import { EigenvalueDecomposition, Matrix as DenseMatrix } from 'ml-matrix'
import { columnOf, transpose, zeros, type Matrix } from '../math/matrix'
import { Rows } from '../math/rows'
import type { Standardised } from './standardised'

/** Ridge's penalty is the same along any orthogonal axes, and wide data need no more of these than they have rows. */
export function principalAxes({ correlations, x }: Standardised): { axes: Matrix; variances: number[] } {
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
