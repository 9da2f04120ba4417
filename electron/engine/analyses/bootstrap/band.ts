import type { Band } from '@shared/contracts/bootstrap/result'
import { sigmoid } from '../../math/logistic'
import { addScaled } from '../../math/matrix'
import { quantileOfSorted } from '../../math/summaries'
import { withoutNaN } from './estimates'
import type { Replicates } from './replicate-task'
import type { Sample } from './sample'

const GRID = 41
const MOST_CURVES = 2000
const MOST_POINTS = 1500

/** The fitted curve in one numeric predictor, with a percentile interval at each point. */
export function bandOf({ regression, values }: Sample, replicates: Replicates, level: number): Band | undefined {
  if (!regression?.curve) return undefined
  const { predictor, x, y } = regression.curve
  const scale = regression.logistic ? sigmoid : (value: number): number => value
  // A power that the data cannot carry has no coefficient, and adds nothing.
  const powers = [...values.keys()].filter((power) => !Number.isNaN(values[power]))
  const extremes = [x, y].flatMap((axis) => [extremeRow(axis, -1), extremeRow(axis, 1)])
  const [least, most] = extremes.map((row) => x[row])
  const stride = Math.ceil(x.length / MOST_POINTS)
  const shown = [
    ...new Set([...extremes, ...Array.from({ length: Math.floor(x.length / stride) }, (_, i) => i * stride)]),
  ]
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

function extremeRow(values: Float64Array, sign: number): number {
  return values.reduce((best, value, row) => (sign * value > sign * values[best] ? row : best), 0)
}
