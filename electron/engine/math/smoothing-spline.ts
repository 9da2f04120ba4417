/** Distinct x in rising order, with the number of rows at each and their mean y. */
export interface Knots {
  x: Float64Array
  counts: Float64Array
  y: Float64Array
}

/** A natural cubic spline, by its value and slope at each knot. */
export interface Spline {
  x: Float64Array
  values: Float64Array
  slopes: Float64Array
}

/**
 * Fits cubic smoothing splines as the posterior mean of an integrated random walk (Wahba 1978), by information
 * filters from both ends. Unlike the banded equations, this stays accurate however close two knots are.
 */
export class SplineSmoother {
  /** For each knot, what the knots on one side say of its (value, slope): a 2 × 2 precision and a 2-vector. */
  private readonly fromLeft: Float64Array
  private readonly fromRight: Float64Array
  private readonly span: number

  constructor(private readonly knots: Knots) {
    this.fromLeft = new Float64Array(5 * knots.x.length)
    this.fromRight = new Float64Array(5 * knots.x.length)
    this.span = knots.x[knots.x.length - 1] - knots.x[0]
  }

  /** The spline whose smoother has this trace, from 2 to the number of knots. */
  withDegreesOfFreedom(df: number): Spline {
    const { x, counts } = this.knots
    const spline = { x, values: new Float64Array(x.length), slopes: new Float64Array(x.length) }
    if (df <= 2) {
      this.smooth(0, spline)
      return spline
    }
    // The trace is about 1 + (n / λ)^¼ / 2.83, so its logarithm is nearly straight in log(1 / λ).
    const target = Math.log(Math.min(df, x.length - 1e-7) - 2)
    let at = 4 * Math.log(2.83 * (df - 1)) - Math.log(counts.reduce((total, count) => total + count))
    let [low, high, slope, before, missBefore] = [-Infinity, Infinity, 0.3, NaN, NaN]
    for (let step = 0; step < 100; step++) {
      const miss = Math.log(Math.max(this.smooth(Math.exp(at), spline) - 2, 1e-300)) - target
      if (Math.abs(miss) < 1e-9) break
      if (miss < 0) low = at
      else high = at
      slope = (miss - missBefore) / (at - before) || slope
      ;[before, missBefore] = [at, miss]
      at -= Math.sign(miss) * Math.min(8, Math.abs(miss / slope))
      if (at <= low || at >= high) at = (low + high) / 2
    }
    return spline
  }

  /** Fills in the spline for roughness = 1 / λ, with x scaled to length 1. Returns the smoother's trace. */
  private smooth(roughness: number, { values, slopes }: Spline): number {
    const { counts, y } = this.knots
    const [left, right] = [this.filter(roughness, 1, this.fromLeft), this.filter(roughness, -1, this.fromRight)]
    let trace = 0
    for (let i = 0, at = 0; i < y.length; i++, at += 5) {
      // Seen from the right, slopes change sign.
      const a = left[at] + right[at] + counts[i]
      const b = left[at + 1] - right[at + 1]
      const c = left[at + 2] + right[at + 2]
      const u = left[at + 3] + right[at + 3] + counts[i] * y[i]
      const v = left[at + 4] - right[at + 4]
      const determinant = a * c - b * b
      values[i] = (c * u - b * v) / determinant
      slopes[i] = (a * v - b * u) / determinant / this.span
      trace += (counts[i] * c) / determinant
    }
    return trace
  }

  private filter(roughness: number, direction: 1 | -1, out: Float64Array): Float64Array {
    const { x, counts, y } = this.knots
    let [a, b, c, u, v] = [0, 0, 0, 0, 0]
    for (let i = direction > 0 ? 0 : x.length - 1, left = x.length - 1; left > 0; left--) {
      a += counts[i]
      u += counts[i] * y[i]
      const h = Math.abs(x[i + direction] - x[i]) / this.span
      i += direction
      // Carry the information along a straight line to the next knot…
      c += h * (h * a - 2 * b)
      b -= h * a
      v -= h * u
      // …and blur it by the walk's covariance Q: both parts are multiplied by (I + JQ)⁻¹.
      const q22 = roughness * h
      const q12 = (q22 * h) / 2
      const q11 = (q22 * h * h) / 3
      const determinant = Math.max(0, a * c - b * b)
      const scale = 1 / (1 + a * q11 + 2 * b * q12 + c * q22 + (determinant * q22 * q11) / 4)
      const blurredU = (1 + b * q12 + c * q22) * u - (a * q12 + b * q22) * v
      v = out[5 * i + 4] = ((1 + a * q11 + b * q12) * v - (b * q11 + c * q12) * u) * scale
      u = out[5 * i + 3] = blurredU * scale
      a = out[5 * i] = (a + determinant * q22) * scale
      b = out[5 * i + 1] = (b - determinant * q12) * scale
      c = out[5 * i + 2] = (c + determinant * q11) * scale
    }
    return out
  }
}

/** Cubic between the knots, and straight beyond the ends. */
export function splineAt({ x, values, slopes }: Spline, at: number): number {
  let [low, high] = [0, x.length - 1]
  const end = at <= x[low] ? low : at >= x[high] ? high : -1
  if (end >= 0) return values[end] + slopes[end] * (at - x[end])
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (x[middle] <= at) low = middle
    else high = middle
  }
  const h = x[high] - x[low]
  const t = (at - x[low]) / h
  const rise = values[high] - values[low]
  return values[low] + t * rise + t * (1 - t) * ((1 - t) * (slopes[low] * h - rise) - t * (slopes[high] * h - rise))
}
