import type { Points } from '@shared/contracts/prediction/result'
import { thin } from '../../math/thin'

/** `tableRows` says where in the table each point comes from. */
export function pointsOf(x: Float64Array, y: Float64Array, tableRows: ArrayLike<number>, kept = thin(x, y)): Points {
  return {
    rows: kept.map((i) => tableRows[i] + 1),
    x: kept.map((i) => x[i]),
    y: kept.map((i) => y[i]),
    total: x.length,
  }
}
