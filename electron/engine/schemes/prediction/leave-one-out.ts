import { RowSet } from './row-set'
import { Partition } from './partition'
import type { Population, Split, Splitter } from './scheme'

/** Holds out each group in turn, or each row where there are no groups. */
export function leaveOneOut(_: unknown, { rows, groups }: Population): Splitter {
  const draw = (): ((index: number) => Split) => {
    if (groups) return new Partition(rows, groups).split
    const all = new RowSet(rows)
    return (i) => ({
      train: () => [...all.cover(0, i), ...all.cover(i + 1, rows.length)],
      trainSize: rows.length - 1,
      test: rows.subarray(i, i + 1),
    })
  }
  return { repeats: 1, splitsPerRepeat: groups?.count ?? rows.length, testsEachRow: !groups, draw }
}
