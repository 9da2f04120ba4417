import { concatenate, countInto, isRising } from '../../math/arrays'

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

/** Rows below `bound`, sorted upwards by counting: memory is quickest when it is read in order. */
export function risingRowsOf(parts: readonly RowSet[], bound: number): Int32Array {
  if (parts.length === 1 && isRising(parts[0].rows)) return parts[0].rows
  const copies = new Int32Array(bound)
  for (const { rows } of parts) countInto(copies, rows)
  return listCopies(copies, new Int32Array(sizeOf(parts)))
}

function listCopies(copies: Int32Array, out: Int32Array): Int32Array {
  for (let row = 0, at = 0; at < out.length; row++) {
    // Written even for a row that is absent, since which rows are cannot be predicted.
    out[at] = row
    for (let copy = 1; copy < copies[row]; copy++) out[at + copy] = row
    at += copies[row]
  }
  return out
}

/** For each row below `bound`, 1 if it is among these. And the rows that are not. */
export function membership(parts: readonly RowSet[], bound: number): { weights: Uint8Array; others: Int32Array } {
  const weights = new Uint8Array(bound)
  for (const { rows } of parts) mark(weights, rows)
  return { weights, others: new Int32Array(unmarked(weights)) }
}

function mark(marks: Uint8Array, rows: Int32Array): void {
  for (let i = 0; i < rows.length; i++) marks[rows[i]] = 1
}

function unmarked(marks: Uint8Array): number[] {
  const rows: number[] = []
  for (let row = 0; row < marks.length; row++) if (marks[row] === 0) rows.push(row)
  return rows
}

export function sizeOf(parts: readonly RowSet[]): number {
  return parts.reduce((size, { rows }) => size + rows.length, 0)
}
