import { gather, sharedFloats } from '../../math/arrays'
import { aucOf } from '../../math/auc'
import { sum } from '../../math/summaries'
import type { Resample } from '../../schemes/bootstrap/resample'
import { midranks, sortedOnce, type Sorted } from './sorted'
import type { Summary } from './summary'

export const auc: Summary<Sorted & { classes: Float64Array }> = {
  columns: 2,
  prepare({ columns: [score, condition], where }) {
    const sorted = sortedOnce(score.values, where?.values)
    const holds = condition.values.map((value) => Number(value !== 0))
    return { ...sorted, classes: gather(holds, sorted.order, sharedFloats(sorted.order.length)) }
  },
  start(sorted) {
    const { order, values: scores, classes } = sorted
    const weights = new Uint8Array(order.length)
    const value = (resample: Resample): number => {
      const counts = resample.counts()
      for (let at = 0; at < order.length; at++) weights[at] = counts[order[at]]
      return aucOf({ scores, classes }, weights).auc
    }
    return {
      value,
      // A row's influence is its share of wins over the other class, less the AUC (DeLong's placement values).
      influence(resample, out) {
        const area = value(resample)
        const [negatives, positives] = [0, 1].map((wanted) => {
          const counts = new Float64Array(out.length)
          order.forEach((row, at) => (counts[row] = classes[at] === wanted ? weights[at] : 0))
          return { size: sum(counts), below: midranks(sorted, counts, new Float64Array(out.length)) }
        })
        order.forEach((row, at) => {
          out[row] = classes[at]
            ? (negatives.below[row] / negatives.size - area) / positives.size
            : (1 - positives.below[row] / positives.size - area) / negatives.size
        })
      },
    }
  },
}
