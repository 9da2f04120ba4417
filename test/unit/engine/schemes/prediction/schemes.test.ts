import { indices } from '@engine/math/arrays'
import { rowsOf } from '@engine/schemes/prediction/row-set'
import { Splits } from '@engine/schemes/prediction/schemes'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../../support'

function splitsOf(scheme, population, seed = 1) {
  const splits = new Splits({ scheme, population, seed, generator: 'default' })
  return range(splits.count, (index) => splits.at(index)).map((split) => {
    const train = [...rowsOf(split.train())]
    expect(train).toHaveLength(split.trainSize)
    return { train, test: [...split.test] }
  })
}

const codes = (least, most) =>
  fc
    .integer({ min: least, max: most })
    .chain((count) =>
      fc
        .array(fc.nat(count - 1), { minLength: 20, maxLength: 80 })
        .map((some) => ({ codes: [...range(count), ...some], count })),
    )
const everyRow = ({ codes }) => indices(codes.length)
const sorted = (rows) => rows.toSorted((a, b) => a - b)
const spread = (counts) => Math.max(...counts) - Math.min(...counts)
const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 60 })

test('K-fold tests each row once, in folds whose sizes and class counts differ by at most 1', () => {
  check(codes(1, 4), fc.integer({ min: 2, max: 12 }), fc.integer(), (strata, folds, seed) => {
    const rows = everyRow(strata)
    const splits = splitsOf({ type: 'k-fold', folds, repeats: 1 }, { rows, strata }, seed)
    expect(sorted(splits.flatMap(({ test }) => test))).toEqual([...rows])
    for (const { train, test } of splits) expect(sorted([...train, ...test])).toEqual([...rows])
    expect(spread(splits.map(({ test }) => test.length))).toBeLessThanOrEqual(1)
    for (let c = 0; c < strata.count; c++) {
      expect(
        spread(splits.map(({ test }) => test.filter((row) => strata.codes[row] === c).length)),
      ).toBeLessThanOrEqual(1)
    }
  })
})

test('a holdout trains on the fraction of the rows, and of each class to within one', () => {
  check(codes(1, 4), fc.integer({ min: 2, max: 9 }), (strata, tenths) => {
    const [{ train }] = splitsOf(
      { type: 'holdout', fraction: tenths / 10, repeats: 1 },
      { rows: everyRow(strata), strata },
    )
    expect(train).toHaveLength(Math.floor((tenths * strata.codes.length) / 10))
    for (let c = 0; c < strata.count; c++) {
      const share = (strata.codes.filter((code) => code === c).length * train.length) / strata.codes.length
      expect(Math.abs(train.filter((row) => strata.codes[row] === c).length - share)).toBeLessThanOrEqual(1)
    }
  })
})

test.each([
  { type: 'k-fold', folds: 5, repeats: 2 },
  { type: 'holdout', fraction: 0.9, repeats: 5 },
  { type: 'leave-one-out' },
  { type: 'bootstrap', replicates: 5 },
])('a group never straddles a split of $type', (scheme) => {
  check(codes(5, 15), fc.boolean(), (groups, stratified) => {
    const strata = stratified ? { codes: groups.codes.map((_, row) => Number(row % 7 === 0)), count: 2 } : undefined
    for (const { train, test } of splitsOf(scheme, { rows: everyRow(groups), groups, strata })) {
      const trained = new Set(train.map((row) => groups.codes[row]))
      expect(test.filter((row) => trained.has(groups.codes[row]))).toEqual([])
      expect(new Set([...train, ...test]).size).toBe(groups.codes.length)
      expect(train.length * (scheme.type === 'bootstrap' ? 1 : test.length)).toBeGreaterThan(0)
    }
  })
})

test('rolling origin trains only on earlier times, tied ones excluded', () => {
  check(
    codes(8, 40),
    fc.nat(2),
    fc.option(fc.integer({ min: 2, max: 9 }), { nil: undefined }),
    ({ codes: times }, gap, window) => {
      const scheme = { type: 'rolling-origin', initial: 10, horizon: 3, gap, window }
      const splits = splitsOf(scheme, { rows: indices(times.length), times: Float64Array.from(times) })
      expect(splits).toHaveLength(Math.floor((times.length - 10 - gap) / 3))
      for (const { train, test } of splits) {
        expect(test).toHaveLength(3)
        expect(train.length).toBeLessThanOrEqual(window ?? Infinity)
        expect(Math.max(...train.map((row) => times[row]))).toBeLessThan(Math.min(...test.map((row) => times[row])))
      }
    },
  )
})

test('more repeats extend a run without changing those already drawn', () => {
  const [few, more] = [2, 5].map((repeats) => splitsOf({ type: 'k-fold', folds: 3, repeats }, { rows: indices(30) }))
  expect(more.slice(0, 6)).toEqual(few)
  expect(more[0]).not.toEqual(more[3])
})
