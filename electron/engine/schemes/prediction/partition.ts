import { gatherInts, sortByCode } from '../../math/arrays'
import { RowSet } from './row-set'
import type { Codes, Split } from './scheme'

/** Rows dealt into folds. */
export class Partition {
  private readonly all: RowSet
  private readonly starts: Int32Array

  constructor(rows: Int32Array, folds: Codes) {
    const { order, starts } = sortByCode(folds.codes, folds.count)
    this.all = new RowSet(gatherInts(rows, order), starts)
    this.starts = starts
  }

  fold(index: number): Int32Array {
    return this.all.rows.subarray(this.starts[index], this.starts[index + 1])
  }

  /** Every row outside these folds, which come in rising order. */
  without(...folds: number[]): RowSet[] {
    const edges = [0, ...folds.flatMap((fold) => [this.starts[fold], this.starts[fold + 1]]), this.all.rows.length]
    return edges.flatMap((edge, i) => (i % 2 ? [] : this.all.cover(edge, edges[i + 1])))
  }

  readonly split = (index: number): Split => {
    const test = this.fold(index)
    const folds = { all: this.all, tested: () => this.all.cover(this.starts[index], this.starts[index + 1]) }
    return { train: () => this.without(index), trainSize: this.all.rows.length - test.length, test, folds }
  }
}
