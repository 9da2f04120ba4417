import { Resample } from '../../schemes/bootstrap/resample'
import { firstRowOf, unitCount, type Units } from '../../schemes/bootstrap/scheme'
import { estimatorOf, type Recipe } from '../../statistics/estimators'
import type { Task } from '../runner'

export interface JackknifeInput {
  recipe: Recipe
  units: Units
  /** The estimates on all rows. */
  values: Float64Array
  /** In shared memory. For each estimate, its change without each row or cluster. */
  changes: Float64Array[]
  perUnit: number
}

export const jackknifeTask: Task<JackknifeInput, void> = {
  name: 'jackknife',
  start({ recipe, units, values, changes, perUnit }) {
    const estimator = estimatorOf(recipe)
    const rest = new Resample(units.rows)
    const runs = Int32Array.of(0, 0, 0, units.rows)
    const out = new Float64Array(values.length)
    return (unit) => {
      for (let left = unit * perUnit; left < Math.min((unit + 1) * perUnit, unitCount(units)); left++) {
        runs[1] = firstRowOf(units, left)
        runs[2] = firstRowOf(units, left + 1)
        rest.setRuns(runs, 2, units.rows - (runs[2] - runs[1]))
        estimator.evaluate(rest, out)
        for (let i = 0; i < out.length; i++) changes[i][left] = out[i] - values[i]
      }
    }
  },
}
