import { concatenate } from '../../math/arrays'

/**
 * A run of rows that can be halved, again and again. Each training set is a few such runs, which other training sets
 * share, so sums over a run are taken once and only ever added together.
 */
export class RowSet {
  private halvesMade?: [RowSet, RowSet]

  /** `cuts` lists where it may be cut, from 0 to its length: the edges of the folds. By default, anywhere. */
  constructor(
    readonly rows: Int32Array,
    private readonly cuts?: Int32Array,
  ) {}

  static whole(rows: Int32Array): RowSet {
    return new RowSet(rows, Int32Array.of(0, rows.length))
  }

  halves(): [RowSet, RowSet] | undefined {
    const { rows, cuts } = this
    const pieces = cuts ? cuts.length - 1 : rows.length
    if (pieces < 2) return undefined
    const middle = pieces >> 1
    const cut = cuts ? cuts[middle] : middle
    return (this.halvesMade ??= [
      new RowSet(rows.subarray(0, cut), cuts?.subarray(0, middle + 1)),
      new RowSet(
        rows.subarray(cut),
        cuts?.subarray(middle).map((edge) => edge - cut),
      ),
    ])
  }

  /** The fewest runs that make up positions `from` to `to`, which must be cuts. */
  cover(from: number, to: number): RowSet[] {
    if (Math.max(from, 0) >= Math.min(to, this.rows.length)) return []
    const halves = from <= 0 && to >= this.rows.length ? undefined : this.halves()
    if (!halves) return [this]
    const [first, second] = halves
    return [...first.cover(from, to), ...second.cover(from - first.rows.length, to - first.rows.length)]
  }
}

export function rowsOf(parts: readonly RowSet[]): Int32Array {
  return concatenate(parts.map(({ rows }) => rows))
}

export function sizeOf(parts: readonly RowSet[]): number {
  return parts.reduce((size, { rows }) => size + rows.length, 0)
}
