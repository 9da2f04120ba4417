import type { Band } from '@shared/contracts/bootstrap/result'
import { sigmoids } from '../../math/sigmoid'
import { addScaled } from '../../math/matrix'
import { quantileOfSorted } from '../../math/summaries'
import { thin } from '../../math/thin'
import { withoutNaN } from './estimates'
import type { Replicates } from './replicate-task'
import type { Sample } from './sample'

const GRID = 41
const MOST_CURVES = 2000

/** The fitted curve in one numeric predictor, with a percentile interval at each point. */
export function bandOf({ regression, values }: Sample, replicates: Replicates, level: number): Band | undefined {
  if (!regression?.curve) return undefined
  const { predictor, x, y } = regression.curve
  const scale = (value: number): number => (regression.logistic ? sigmoids(Float64Array.of(value))[0] : value)
  // A power that the data cannot carry has no coefficient, and adds nothing.
  const powers = [...values.keys()].filter((power) => !Number.isNaN(values[power]))
  const [least, most] = [Math.min, Math.max].map((pick) => x.reduce((a, b) => pick(a, b)))
  const shown = thin(x, y)
  const band: Band = {
    predictor,
    x: [],
    fit: [],
    low: [],
    high: [],
    data: { x: shown.map((row) => x[row]), y: shown.map((row) => y[row]) },
  }
  const heights = new Float64Array(
    Math.min(replicates.troubles.length, Math.max(MOST_CURVES, Math.ceil(50 / (1 - level)))),
  )
  for (let point = 0; point < GRID; point++) {
    const at = least + ((most - least) * point) / (GRID - 1)
    heights.fill(0)
    for (const power of powers) addScaled(heights, at ** power, replicates.values[power])
    const sorted = withoutNaN(heights).sort()
    if (sorted.length < 2 || powers.length < 2) return undefined
    band.x.push(at)
    band.fit.push(scale(powers.reduce((total, power) => total + values[power] * at ** power, 0)))
    band.low.push(scale(quantileOfSorted(sorted, (1 - level) / 2)))
    band.high.push(scale(quantileOfSorted(sorted, (1 + level) / 2)))
  }
  return band
}
