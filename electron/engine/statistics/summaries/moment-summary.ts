import type { Resample } from '../../schemes/bootstrap/resample'
import type { Summary, SummaryInput } from './summary'
import type { Terms } from './terms'

export type Product = 'xx' | 'yy' | 'xy'

/** `x` and `y` are sums about a fixed centre; the products are about the resample's own means. */
export interface Moments extends Record<Product, number> {
  n: number
  centre: number
  /** The size of a typical value of x. */
  magnitude: number
  x: number
  y: number
}

interface MomentData {
  x: Float64Array
  y: Float64Array
  where?: Float64Array
  centres: number[]
  magnitude: number
  /** Indices of terms, or −1 for those not needed. */
  at: Record<'n' | 'x' | 'y' | Product, number>
}

/** Less than this share of a sum of squares is what rounding leaves of a constant. */
const ROUNDING = 1e-12
const CENTRE_SAMPLE = 101

function sortedSample(values: Float64Array, where?: Float64Array): Float64Array {
  const counted = where ? values.filter((_, row) => where[row] === 1) : values
  const size = Math.min(counted.length, CENTRE_SAMPLE)
  return new Float64Array(size).map((_, i) => counted[Math.floor((i * counted.length) / size)]).sort()
}

function prepare({ columns, where }: SummaryInput, terms: Terms, products: Product[]): MomentData {
  const [x, y = x] = columns
  const samples = [x, y].map(({ values }) => sortedSample(values, where?.values))
  // About a middle value, a large offset costs no digits, outliers do no harm, and integers stay exact.
  const centres = samples.map((sample) => sample[sample.length >> 1] ?? 0)
  const magnitude = samples[0].map(Math.abs).sort()[Math.floor(0.75 * samples[0].length)] ?? 0
  const term = (...factors: number[]): number => {
    const names = factors.map((factor) => [x, y][factor].name).sort()
    return terms.add([where?.name, ...names], (out) => {
      if (where) out.set(where.values)
      else out.fill(1)
      for (const factor of factors) multiplyByGaps(out, [x, y][factor].values, centres[factor])
    })
  }
  const product = (name: Product, a: number, b: number): number => (products.includes(name) ? term(a, b) : -1)
  const squares = { xx: product('xx', 0, 0), yy: product('yy', 1, 1), xy: product('xy', 0, 1) }
  const at = { n: where ? term() : -1, x: term(0), y: term(1), ...squares }
  return { x: x.values, y: y.values, where: where?.values, centres, magnitude, at }
}

function multiplyByGaps(out: Float64Array, values: Float64Array, centre: number): void {
  for (let row = 0; row < out.length; row++) out[row] *= values[row] - centre
}

function aboutMeans(products: number, a: number, b: number, n: number): number {
  const centred = products - (a * b) / n
  return Math.abs(centred) <= ROUNDING * Math.abs(products) ? 0 : centred
}

/** `influence` is given a row's distances from the means. */
export function momentSummary(
  columns: 1 | 2,
  products: Product[],
  value: (m: Moments) => number,
  influence: (m: Moments, dx: number, dy: number) => number,
): Summary<MomentData> {
  return {
    columns,
    fromSums: true,
    prepare: (input, terms) => prepare(input, terms, products),
    start({ x, y, where, centres, magnitude, at }, sums) {
      const m: Moments = { n: NaN, centre: centres[0], magnitude, x: NaN, y: NaN, xx: NaN, yy: NaN, xy: NaN }
      const read = (resample: Resample): Moments => {
        m.n = at.n < 0 ? resample.size : sums[at.n]
        m.x = sums[at.x]
        m.y = sums[at.y]
        if (at.xx >= 0) m.xx = aboutMeans(sums[at.xx], m.x, m.x, m.n)
        if (at.yy >= 0) m.yy = aboutMeans(sums[at.yy], m.y, m.y, m.n)
        if (at.xy >= 0) m.xy = aboutMeans(sums[at.xy], m.x, m.y, m.n)
        return m
      }
      return {
        value: (resample) => value(read(resample)),
        influence(resample, out) {
          const { n } = read(resample)
          const [centreX, centreY, shiftX, shiftY] = [centres[0], centres[1], m.x / n || 0, m.y / n || 0]
          for (let row = 0; row < out.length; row++) {
            if (!where || where[row]) out[row] = influence(m, x[row] - centreX - shiftX, y[row] - centreY - shiftY)
          }
        },
      }
    },
  }
}
