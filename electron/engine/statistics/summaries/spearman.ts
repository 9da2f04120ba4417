import type { Resample } from '../../schemes/bootstrap/resample'
import { correlationInfluence, correlationOf } from './moments'
import { midranks, sizeAmong, sortedOnce, type Sorted } from './sorted'
import type { Summary } from './summary'

export const spearman: Summary<{ sorted: Sorted[]; rows: number }> = {
  columns: 2,
  prepare: ({ columns, where }) => ({
    sorted: columns.map(({ values }) => sortedOnce(values, where?.values)),
    rows: columns[0].values.length,
  }),
  start({ sorted: [byX, byY], rows }) {
    const [x, y, pulls, pulled] = Array.from({ length: 4 }, () => new Float64Array(rows))
    const members = byX.order.toSorted()
    /** Leaves the centred ranks in x and y. */
    const productsOf = (resample: Resample): { xx: number; yy: number; xy: number } => {
      const counts = resample.counts()
      const middle = sizeAmong(byX, resample) / 2
      midranks(byX, counts, x)
      midranks(byY, counts, y)
      let xx = 0
      let yy = 0
      let xy = 0
      for (let i = 0; i < members.length; i++) {
        const row = members[i]
        const dx = (x[row] -= middle)
        const dy = (y[row] -= middle)
        xx += counts[row] * dx * dx
        yy += counts[row] * dy * dy
        xy += counts[row] * dx * dy
      }
      return { xx, yy, xy }
    }
    return {
      value: (resample) => correlationOf(productsOf(resample)),
      influence(resample, out) {
        const counts = resample.counts()
        const products = productsOf(resample)
        const { xx, yy, xy } = products
        for (const row of members) out[row] = correlationInfluence(products, x[row], y[row])
        // A row also raises the rank of every row above it.
        const addPull = (sorted: Sorted, own: Float64Array, other: Float64Array, squares: number): void => {
          for (const row of members)
            pulls[row] = (counts[row] * (other[row] - (own[row] * xy) / squares)) / Math.sqrt(xx * yy)
          midranks(sorted, pulls, pulled)
          for (const row of members) out[row] -= pulled[row]
        }
        addPull(byX, x, y, xx)
        addPull(byY, y, x, yy)
      },
    }
  },
}
