import { dot } from '../../math/matrix'
import { mean } from '../../math/summaries'
import { gridOf } from '../../time/timeline'

/** The autocorrelation at any lag up to `mostLag`, from the pairs that are exactly that many steps apart. */
export function autocorrelations(values: Float64Array, steps: Float64Array, mostLag: number): (lag: number) => number {
  const rowAt = gridOf(steps, mostLag)
  const span = rowAt.length - 1
  const [centred, present] = [new Float64Array(span), new Float64Array(span)]
  const centre = mean(values)
  for (let at = 0; at < span; at++) {
    present[at] = rowAt[at + 1] - rowAt[at]
    centred[at] = present[at] * (values[rowAt[at]] - centre)
  }
  const squares = dot(centred, centred)
  const known: number[] = []
  const compute = (lag: number): number => {
    const pairsWithoutGaps = Math.max(0, values.length - lag)
    const pairs = span === values.length ? pairsWithoutGaps : dot(present.subarray(lag), present)
    return pairs && squares ? (dot(centred.subarray(lag), centred) / squares) * (pairsWithoutGaps / pairs) : 0
  }
  return (lag) => (known[lag] ??= compute(lag))
}

const QUIET_LAGS = 5

export function mostLagFor(rows: number): number {
  return Math.ceil(Math.sqrt(rows)) + QUIET_LAGS
}

/**
 * The length that minimises the mean squared error of the bootstrap variance of a mean: Politis and White (2004),
 * as corrected by Patton, Politis and White (2009).
 */
export function optimalBlockLength(at: (lag: number) => number, rows: number, stationary: boolean): number {
  const noise = 2 * Math.sqrt(Math.log10(rows) / rows)
  const mostLag = mostLagFor(rows)
  let firstQuiet = 1
  for (let lag = 1; lag < firstQuiet + QUIET_LAGS && 2 * firstQuiet < mostLag; lag++) {
    if (Math.abs(at(lag)) >= noise) firstQuiet = lag + 1
  }
  const window = Math.min(2 * firstQuiet, mostLag)
  let [spectrum, slope] = [1, 0]
  for (let lag = 1; lag <= window; lag++) {
    const term = 2 * Math.min(1, 2 * (1 - lag / window)) * at(lag)
    spectrum += term
    slope += lag * term
  }
  const length = Math.cbrt((2 * slope ** 2 * rows) / ((stationary ? 2 : 4 / 3) * spectrum ** 2))
  return Math.min(length || 0, Math.ceil(Math.min(3 * Math.sqrt(rows), rows / 3)))
}
