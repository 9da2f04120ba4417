import { countInto, indices, sortByCode } from '../../math/arrays'
import type { Random } from '../../math/random'
import type { Codes, Population } from './scheme'

/** Numbers the distinct values in order of first appearance. */
export function codesOf(values: ArrayLike<number>): Codes {
  const known = new Map<number, number>()
  const codes = new Int32Array(values.length)
  for (let i = 0; i < codes.length; i++) {
    codes[i] = known.get(values[i]) ?? known.size
    known.set(values[i], codes[i])
  }
  return { codes, count: known.size }
}

export function countByCode({ codes, count }: Codes): Int32Array {
  return countInto(new Int32Array(count), new Int32Array(codes))
}

/** What a scheme deals out: the groups, or else single rows. */
export function unitsOf({ rows, groups }: Population): Codes {
  return groups ?? { codes: indices(rows.length), count: rows.length }
}

/** Each unit's stratum. A group belongs to the rarest stratum among its rows. */
function strataOfUnits({ strata, groups }: Population): Codes | undefined {
  if (!strata || !groups) return strata
  const sizes = countByCode(strata)
  const codes = new Int32Array(groups.count).fill(-1)
  for (let i = 0; i < groups.codes.length; i++) {
    const [group, stratum] = [groups.codes[i], strata.codes[i]]
    if (codes[group] < 0 || sizes[stratum] < sizes[codes[group]]) codes[group] = stratum
  }
  return { codes, count: strata.count }
}

/** The units of each stratum, in random order. */
export function shuffledUnits(population: Population, random: Random): Int32Array[] {
  const strata = strataOfUnits(population)
  if (!strata) return [random.shuffle(indices(population.groups?.count ?? population.rows.length))]
  const { order, starts } = sortByCode(strata.codes, strata.count)
  return Array.from({ length: strata.count }, (_, s) => random.shuffle(order.subarray(starts[s], starts[s + 1])))
}
