import type { Matrix } from '../../math/matrix'
import { Rows } from '../../math/rows'

export interface RegressionRecipe {
  kind: 'linear' | 'logistic' | 'r-squared'
  /** The design's independent columns less their means, and then the response. */
  data: Matrix
  /** By predictor column. */
  spreads: Float64Array
  indicators: boolean[]
  /** Each coefficient that is reported, as weights on the slopes and then on the intercept. NaN if left out. */
  contrasts: Float64Array[]
}

const stored = new WeakMap<Matrix, Rows>()

/** `data`, as this thread's kernel holds it. */
export function rowsOf({ data }: RegressionRecipe): Rows {
  const rows = stored.get(data) ?? Rows.of(data)
  stored.set(data, rows)
  return rows
}

export function predictorsOf(recipe: RegressionRecipe): Rows {
  return rowsOf(recipe).firstColumns(recipe.data.columns - 1)
}

export function responseOf({ data: { rows, columns, values } }: RegressionRecipe): Float64Array {
  return values.subarray((columns - 1) * rows)
}
