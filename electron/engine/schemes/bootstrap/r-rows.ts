import { InputError } from '@shared/contracts/input-error'
import { grouped } from '@shared/contracts/wording'
import { sharedInts } from '../../math/arrays'
import { RRandom } from '../../math/r-random'
import type { Units } from './scheme'

const MOST_DRAWS = 200_000_000

/** The rows that `boot::boot` draws: stratum by stratum, and the first row of every resample before any second. */
export function drawAsR({ rows, strata }: Units, replicates: number, seed: number): Int32Array {
  if (rows * replicates > MOST_DRAWS) {
    throw new InputError(
      `R’s generator draws every row in advance, and rows × replicates may be at most ${grouped(MOST_DRAWS)}. ` +
        'Use fewer replicates, or the default generator.',
    )
  }
  const random = new RRandom(seed)
  const drawn = sharedInts(rows * replicates)
  for (let stratum = 0; stratum + 1 < strata.length; stratum++) {
    const [first, end] = strata.subarray(stratum)
    for (let row = first; row < end; row++) {
      // A stratum of one row uses up no random numbers.
      for (let at = row; at < drawn.length; at += rows)
        drawn[at] = end - first > 1 ? first + random.below(end - first) : row
    }
  }
  return drawn
}
