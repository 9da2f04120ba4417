import { addScaled, dot } from '../math/matrix'
import type { Rows, Sums } from '../math/rows'
import { mean, sum } from '../math/summaries'

/** Taking rows off a sum of squares leaves too few digits once less than this share of it is left. */
const LEAST_LEFT = 1e-5

/**
 * The share of each column's variation that goes with the response, which ranks as the correlation or the F statistic
 * does. It comes from sums under a few weightings of the rows: one for each class, or else 1 and the response.
 */
export class Relatedness {
  private readonly origin: Float64Array
  private readonly weightings: Float64Array[]
  private readonly whole: Sums[]
  /** Worked in, since wide data would need fresh memory for every training set. */
  private readonly some: Sums[]
  private readonly floors: Float64Array
  private readonly out: Float64Array

  constructor(
    private readonly x: Rows,
    response: Float64Array,
    private readonly classes: number,
  ) {
    const centre = mean(response)
    const blank = (): Float64Array => new Float64Array(x.columns)
    this.weightings = classes
      ? Array.from({ length: classes }, (_, c) => response.map((own) => Number(own === c)))
      : [response.map(() => 1), response.map((value) => value - centre)]
    this.origin = x.row(0)
    this.whole = this.weightings.map((weights) => x.sums(weights, this.origin))
    this.some = this.weightings.map(() => ({ sums: blank(), squares: blank() }))
    this.floors = blank()
    for (const { squares } of this.whole.slice(0, classes || 1)) addScaled(this.floors, LEAST_LEFT, squares)
    this.out = blank()
  }

  /**
   * For a set with so many copies of each row, from the rows in which it differs from them all. A score is NaN where
   * that leaves too few digits. Valid until the next call.
   */
  scores(copies?: Int32Array): Float64Array {
    const { x, origin, weightings, whole, some, out } = this
    const copiesOf = (row: number): number => copies?.[row] ?? 1
    const totals = weightings.map((weights, w) => {
      x.sums(
        weights.map((weight, row) => weight * (copiesOf(row) - 1)),
        origin,
        whole[w],
        some[w],
      )
      return sum(weights.map((weight, row) => weight * copiesOf(row)))
    })
    const [all, ...others] = some
    let count = totals[0]
    out.fill(0)
    if (this.classes) {
      others.forEach((other, c) => {
        if (totals[c + 1] > 0) addClass(all, count, other, totals[c + 1], out)
        count += totals[c + 1]
      })
    } else {
      const [y, centre] = [weightings[1], totals[1] / count]
      const variation = sum(y.map((value, row) => copiesOf(row) * (value - centre) ** 2))
      if (variation < LEAST_LEFT * dot(y, y)) return out.fill(NaN)
      addResponse(all.sums, others[0].sums, centre, 1 / variation, out)
    }
    return toShares(out, all, 1 / count, copies ? this.floors : undefined)
  }
}

/** Joins a class to those before it, and adds the variation between the two to `explained`. */
function addClass(before: Sums, count: number, own: Sums, size: number, explained: Float64Array): void {
  const [perBefore, perOwn, pull] = [count ? 1 / count : 0, 1 / size, (count * size) / (count + size)]
  const { sums, squares } = before
  const { sums: ownSums, squares: ownSquares } = own
  for (let j = 0; j < explained.length; j++) {
    const gap = ownSums[j] * perOwn - sums[j] * perBefore
    explained[j] += pull * gap * gap
    sums[j] += ownSums[j]
    squares[j] += ownSquares[j]
  }
}

function addResponse(
  sums: Float64Array,
  products: Float64Array,
  centre: number,
  scale: number,
  explained: Float64Array,
): void {
  for (let j = 0; j < explained.length; j++) {
    const product = products[j] - centre * sums[j]
    explained[j] = product * scale * product
  }
}

function toShares(
  explained: Float64Array,
  { sums, squares }: Sums,
  perRow: number,
  floors?: Float64Array,
): Float64Array {
  for (let j = 0; j < explained.length; j++) {
    const spread = squares[j] - sums[j] * sums[j] * perRow
    explained[j] = floors && spread < floors[j] ? NaN : explained[j] / spread || 0
  }
  return explained
}
