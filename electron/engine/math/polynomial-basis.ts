import { addScaled, dot, rescale } from './matrix'
import { mean, sumOfSquares } from './summaries'

/**
 * Polynomials that are orthonormal over a sample, by their three-term recurrence. They span the same curves as raw
 * powers, whose cross-products would lose every digit by degree 10.
 */
export class PolynomialBasis {
  private readonly centre: number
  private readonly spread: number
  /** Step k gives p[k + 2] = ((z − shift) p[k + 1] − back × p[k]) / norm, from p[0] = 1 and p[1] = z. */
  private readonly steps: { shift: number; back: number; norm: number }[] = []

  constructor(sample: Float64Array, degree: number) {
    this.centre = mean(sample)
    this.spread = Math.sqrt(sumOfSquares(sample, this.centre) / sample.length) || 1
    const z = this.standardised(sample)
    let before: Float64Array = new Float64Array(z.length).fill(1)
    let latest: Float64Array = z.slice()
    let skew = weightedSquares(z, z)
    // d distinct values carry no power above d − 1.
    for (let power = 2, highest = countDistinct(sample, degree + 1) - 1; power <= highest; power++) {
      const [shift, back] = [skew / z.length, this.steps.at(-1)?.norm ?? 1]
      const next = recur([shift, back, 1], z, latest, before, before)
      const norm = Math.sqrt(dot(next, next) / z.length)
      if (norm < 1e-12) break
      skew = weightedSquares(z, rescale(next, 0, 1 / norm))
      this.steps.push({ shift, back, norm })
      ;[before, latest] = [latest, next]
    }
  }

  /** Writes degree 2 to `targets[0]`, and so on. Degrees that the sample cannot carry are left as zeros. */
  evaluate(x: Float64Array, targets: Float64Array[]): void {
    const z = this.standardised(x)
    const polynomials = [new Float64Array(z.length).fill(1), z, ...targets]
    this.steps.forEach(({ shift, back, norm }, k) =>
      recur([shift, back, norm], z, polynomials[k + 1], polynomials[k], targets[k]),
    )
  }

  /** Turns weights on degrees 2, 3, … into coefficients of 1, x, x², … */
  toRawPowers(weights: number[]): Float64Array {
    const raw = new Float64Array(weights.length + 2)
    const timesZ = (p: Float64Array): Float64Array => p.map((c, k) => ((p[k - 1] ?? 0) - this.centre * c) / this.spread)
    let before: Float64Array = raw.slice().fill(1, 0, 1)
    let latest = timesZ(before)
    this.steps.forEach(({ shift, back, norm }, k) => {
      const next = timesZ(latest).map((c, power) => (c - shift * latest[power] - back * before[power]) / norm)
      addScaled(raw, weights[k], next)
      ;[before, latest] = [latest, next]
    })
    return raw
  }

  private standardised(x: Float64Array): Float64Array {
    return rescale(x.slice(), this.centre, 1 / this.spread)
  }
}

function recur(
  [shift, back, norm]: number[],
  z: Float64Array,
  latest: Float64Array,
  before: Float64Array,
  out: Float64Array,
): Float64Array {
  const scale = 1 / norm
  for (let i = 0; i < z.length; i++) out[i] = ((z[i] - shift) * latest[i] - back * before[i]) * scale
  return out
}

function weightedSquares(weights: Float64Array, values: Float64Array): number {
  let total = 0
  for (let i = 0; i < values.length; i++) total += weights[i] * values[i] * values[i]
  return total
}

function countDistinct(values: Float64Array, most: number): number {
  const seen = new Set<number>()
  for (let i = 0; i < values.length && seen.size < most; i++) seen.add(values[i])
  return seen.size
}
