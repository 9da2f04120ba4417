import { concatenate } from '../../math/arrays'
import { Geometric } from '../../math/geometric'
import type { Resample } from './resample'
import type { Scheme } from './scheme'
import { gridOf } from '../../time/timeline'

interface BlockRule {
  /** Blocks start only at multiples of their length. */
  aligned?: boolean
  /** A block that reaches the end goes on from the start. */
  wraps?: boolean
  /** Lengths are geometric, with the chosen length as their mean. */
  randomLength?: boolean
}

/**
 * Blocks are stretches of time, not of rows, so one that meets a gap holds fewer rows and never reaches past it to
 * distant ones. They are drawn until they hold as many rows as the series does.
 */
export function blockScheme({ aligned, wraps, randomLength }: BlockRule): Scheme {
  return {
    family: 'blocks',
    start({ rows, blocks }) {
      if (!blocks) throw new Error('A block scheme needs a time order')
      const { length } = blocks
      const grid = gridOf(blocks.steps, length)
      const span = grid.length - 1
      // A second round, for the blocks that pass the end.
      const rowAt = concatenate([grid, grid.subarray(1).map((row) => (wraps ? rows + row : rows))])
      const choices = aligned ? Math.ceil(span / length) : wraps ? span : span - length + 1
      const starts = new Int32Array(Math.ceil(span / length / (randomLength ? 4 : 1)))
      const lengths = new Int32Array(starts.length).fill(length)
      const geometric = randomLength ? new Geometric(length, span) : undefined
      const runs = new Int32Array(2 * rows)
      return (resample, random) => {
        resample.setRuns(runs, 0, 0)
        while (resample.size < rows) {
          random.fillBelow(choices, starts)
          geometric?.fill(random, lengths)
          addBlocks(resample, rowAt, starts, aligned ? length : 1, lengths)
        }
      }
    },
  }
}

function addBlocks(
  resample: Resample,
  rowAt: Int32Array,
  starts: Int32Array,
  stride: number,
  lengths: Int32Array,
): void {
  const { runs, rows } = resample
  let at = 2 * resample.runCount
  let wanted = rows - resample.size
  for (let i = 0; i < starts.length && wanted > 0; i++) {
    const start = starts[i] * stride
    const from = rowAt[start]
    const to = rowAt[start + lengths[i]]
    if (to === from) continue
    runs[at++] = from
    runs[at++] = to
    wanted -= to - from
  }
  // The last block is cut short.
  if (wanted < 0) runs[at - 1] += wanted
  resample.setRuns(runs, at >> 1, rows - Math.max(0, wanted))
}
