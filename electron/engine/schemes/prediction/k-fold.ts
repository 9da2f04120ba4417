import { InputError } from '@shared/contracts/input-error'
import { counted, grouped } from '@shared/contracts/wording'
import { concatenate, rowsByCode } from '../../math/arrays'
import type { Random } from '../../math/random'
import { Partition } from './partition'
import { countByCode, shuffledUnits } from './population'
import type { Codes, Population, Splitter } from './scheme'

export function kFold({ folds, repeats }: { folds: number; repeats: number }, population: Population): Splitter {
  const { rows, groups } = population
  const units = groups?.count ?? rows.length
  if (folds > units) {
    throw new InputError(
      `There are ${grouped(folds)} folds but only ${counted(units, groups ? 'group' : 'row')}. Use fewer folds.`,
    )
  }
  return {
    repeats,
    splitsPerRepeat: folds,
    draw: (random) => randomPartition(population, folds, random).split,
    drawAsR(random) {
      // boot::cv.glm samples labels from a pool that has a whole number of each.
      const labels = random.sample(folds * Math.ceil(units / folds), units)
      return new Partition(rows, { codes: labels.map((label) => label % folds), count: folds }).split
    },
  }
}

/** boot::cv.glm moves K to the nearest value that n / (a whole number) rounds to. */
export function foldsAsR(folds: number, rows: number): number {
  let nearest = rows
  for (let size = 2; size <= rows / 2; size++) {
    const exact = rows / size
    const rounded = exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact)
    if (Math.abs(rounded - folds) < Math.abs(nearest - folds)) nearest = rounded
  }
  return nearest
}

export function randomPartition(population: Population, folds: number, random: Random): Partition {
  const { rows, groups } = population
  const order = concatenate(shuffledUnits(population, random))
  if (groups) return new Partition(rows, dealGroups(population, groups, order, folds))
  return new Partition(rows, { codes: dealRows(order, folds), count: folds })
}

function dealRows(order: Int32Array, folds: number): Int32Array {
  const codes = new Int32Array(order.length)
  for (let i = 0; i < order.length; i++) codes[order[i]] = i % folds
  return codes
}

/** Each group joins the fold that has least of its strata, or on a tie the fewest rows. */
function dealGroups({ rows, strata }: Population, groups: Codes, order: Int32Array, folds: number): Codes {
  const codes = new Int32Array(rows.length)
  const stratumSizes = strata ? countByCode(strata) : [rows.length]
  const held = Array.from({ length: folds }, () => new Float64Array(stratumSizes.length))
  const sizes = new Int32Array(folds)
  const members = rowsByCode(groups.codes, groups.count)
  for (const group of order) {
    const shares = new Float64Array(stratumSizes.length)
    for (const row of members[group]) {
      const stratum = strata?.codes[row] ?? 0
      shares[stratum] += 1 / stratumSizes[stratum]
    }
    const crowding = held.map((fold) => fold.reduce((total, share, s) => total + share * shares[s], 0))
    const isBetter = (a: number, b: number): boolean => (crowding[a] - crowding[b] || sizes[a] - sizes[b]) < 0
    const chosen = sizes.reduce((best, _, fold) => (isBetter(fold, best) ? fold : best), 0)
    shares.forEach((share, s) => (held[chosen][s] += share))
    sizes[chosen] += members[group].length
    for (const row of members[group]) codes[row] = chosen
  }
  return { codes, count: folds }
}
