import type { SchemeOf } from '@shared/contracts/prediction/schemes'
import { unitsOf } from './population'
import { RowSet } from './row-set'
import type { Population, Splitter } from './scheme'

/** Trains on rows or whole groups drawn with replacement, and tests on those never drawn. */
export function bootstrap({ replicates }: SchemeOf<'bootstrap'>, population: Population): Splitter {
  const units = unitsOf(population)
  return {
    repeats: replicates,
    splitsPerRepeat: 1,
    draw(random) {
      const copies = new Int32Array(units.count)
      for (const unit of random.fillBelow(units.count, new Int32Array(units.count))) copies[unit]++
      const train: number[] = []
      population.rows.forEach((row, i) => {
        for (let copy = copies[units.codes[i]]; copy > 0; copy--) train.push(row)
      })
      const test = population.rows.filter((_, i) => copies[units.codes[i]] === 0)
      return () => ({ train: () => [RowSet.whole(Int32Array.from(train))], trainSize: train.length, test })
    },
  }
}
