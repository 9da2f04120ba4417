import { InputError } from '@shared/contracts/input-error'
import type { SchemeOf } from '@shared/contracts/prediction/schemes'
import { counted } from '@shared/contracts/wording'
import type { Random } from '../../math/random'
import { Partition } from './partition'
import { countByCode, shuffledUnits, unitsOf } from './population'
import type { Population, Split, Splitter } from './scheme'

const [TRAIN, TEST] = [0, 1]

export function holdout({ fraction, repeats }: SchemeOf<'holdout'>, population: Population): Splitter {
  const { rows } = population
  // The nudge keeps 0.29 × 100 from rounding down to 28.
  const trainingRows = Math.floor(fraction * rows.length + 1e-9)
  if (trainingRows < 2 || trainingRows === rows.length) {
    throw new InputError(
      `A fraction of ${fraction} puts ${trainingRows} of the ${counted(rows.length, 'row')} in training. ` +
        'Choose one that leaves at least 2 rows to train on and 1 to test.',
    )
  }
  const units = unitsOf(population)
  const sizes = countByCode(units)
  const splitBy = (sides: Int32Array): (() => Split) => {
    const { split } = new Partition(rows, { codes: rows.map((_, i) => sides[units.codes[i]]), count: 2 })
    return () => split(TEST)
  }
  const drawSides = (random: Random): Int32Array => {
    const sides = new Int32Array(units.count).fill(TEST)
    let [seen, training] = [0, 0]
    for (const stratum of shuffledUnits(population, random)) {
      for (const unit of stratum) seen += sizes[unit]
      const target = (seen * trainingRows) / rows.length
      for (const unit of stratum) {
        if (training + sizes[unit] / 2 > target) break
        sides[unit] = TRAIN
        training += sizes[unit]
      }
    }
    // A few large groups can all land on one side.
    if (training === 0 || training === rows.length) sides[random.below(units.count)] ^= 1
    return sides
  }
  return {
    repeats,
    splitsPerRepeat: 1,
    draw: (random) => splitBy(drawSides(random)),
    drawAsR(random) {
      const sides = new Int32Array(rows.length).fill(TEST)
      for (const row of random.sample(rows.length, trainingRows)) sides[row] = TRAIN
      return splitBy(sides)
    },
  }
}
