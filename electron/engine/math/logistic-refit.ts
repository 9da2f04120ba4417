import { gather } from './arrays'
import { Cholesky } from './cholesky'
import { scoresOf } from './least-squares'
import { countOf, fitLogistic, newtonStep, newtonWeights, type LogisticData, type LogisticFit } from './logistic'
import { addScaled } from './matrix'
import type { Rows } from './rows'
import { evenlySpread } from './thin'

/**
 * The same optimum from a fit to similar rows, reusing its Hessian. Undefined when the steps do not shrink quickly,
 * as under separation, where the answer would depend on the start.
 */
export function refitLogistic(data: LogisticData, nearby: LogisticFit): LogisticFit | undefined {
  if (nearby.separated || String(data.columns) !== String(nearby.curvature.factor.kept)) return undefined
  const count = countOf(data)
  // What is left then moves a typical row's log-odds by about a billionth.
  const tolerance = 2e-9 * Math.sqrt(nearby.curvature.weight)
  let { intercept } = nearby
  const slopes = nearby.slopes.slice()
  for (let previous = NaN; ;) {
    const step = newtonStep(data, { intercept, slopes }, nearby.curvature, nearby.count / count)
    const rate = step.length / previous
    if (step.length < 1e-11) break
    if (rate > 0.5 || !Number.isFinite(step.length)) return undefined
    intercept += step.intercept
    addScaled(slopes, 1, step.slopes)
    if (step.length < 1e-4 && step.length * rate < tolerance) break
    previous = step.length
  }
  return { ...nearby, intercept, slopes, count }
}

/** Roughly how many nanoseconds that takes for a row. */
export function refitCost(columns: number): number {
  return 20 + 1.5 * columns
}

const SAMPLED_PER_COLUMN = 200

/** For many rows with no weights, it starts from the fit to a sample. If that has an optimum, so have they. */
export function fitLogisticBySample(data: LogisticData): LogisticFit {
  const { x, y, columns } = data
  const size = SAMPLED_PER_COLUMN * (columns.length + 1)
  if (y.length < 4 * size) return fitLogistic(data)
  const sample = new Int32Array(evenlySpread(y.length, size))
  return fitLogistic(data, refitLogistic(data, fitLogistic({ x: x.pick(sample), y: gather(y, sample), columns })))
}

/** With less of a column's curvature left than this, the other rows may not determine it. */
const LEAST_LEFT = 1e-4

/**
 * One Newton step from a fit towards the fit without some of its rows, at the cost of those rows alone: a start for
 * `refitLogistic`. Undefined unless the rows that are left surely determine every column.
 */
export function withoutRows(whole: LogisticFit, x: Rows, y: Float64Array): LogisticFit | undefined {
  const { weight, means, factor, scatter: all } = whole.curvature
  const gone = x.crossProducts(newtonWeights(scoresOf(x, whole)), means)
  const left = weight - gone.weight
  const scatter = all.slice()
  addScaled(scatter, -1, gone.products)
  for (let j = 0; j < means.length; j++)
    addScaled(scatter.subarray(j * means.length, (j + 1) * means.length), -gone.sums[j] / left, gone.sums)
  const diagonal = (j: number): number => j * (means.length + 1)
  const own = Cholesky.of(scatter, means.length, factor.kept, LEAST_LEFT)
  const isSure = (j: number): boolean => scatter[diagonal(j)] > LEAST_LEFT * all[diagonal(j)]
  if (!(left > LEAST_LEFT * weight) || own.kept.length < factor.kept.length || !own.kept.every(isSure)) return undefined
  const curvature = { weight: left, means: means.map((mean, j) => mean - gone.sums[j] / left), factor: own, scatter }
  // All rows' scores add up to zero, so those of the rest are the opposite of these.
  const step = newtonStep({ x, y }, whole, curvature, -1)
  addScaled(step.slopes, 1, whole.slopes)
  return {
    intercept: whole.intercept + step.intercept,
    slopes: step.slopes,
    separated: false,
    count: whole.count - y.length,
    curvature,
  }
}
