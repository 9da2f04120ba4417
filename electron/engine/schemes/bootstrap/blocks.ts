import type { Scheme } from './scheme'
import { gridOf } from './timeline'

interface BlockRule {
  /** Blocks start only at multiples of their length. */
  aligned?: boolean
  /** A block that reaches the end goes on from the start. */
  wraps?: boolean
  /** Lengths are geometric, with the chosen length as their mean. */
  randomLength?: boolean
}

const FINE = 2 ** 30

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
      const rowAt = gridOf(blocks.steps, length)
      const span = rowAt.length - 1
      const choices = aligned ? Math.ceil(span / length) : wraps ? span : span - length + 1
      const stride = aligned ? length : 1
      const starts = new Int32Array(Math.min(256, Math.ceil(span / length)))
      const chances = new Int32Array(randomLength ? starts.length : 0)
      const perLog = 1 / Math.log1p(-1 / length)
      return (resample, random) => {
        resample.startRuns()
        while (resample.size < rows) {
          random.fillBelow(choices, starts)
          random.fillBelow(FINE, chances)
          for (let i = 0; i < starts.length && resample.size < rows; i++) {
            const start = starts[i] * stride
            const steps = randomLength ? Math.min(span, 1 + Math.log((chances[i] + 0.5) / FINE) * perLog) | 0 : length
            const end = start + steps
            const from = rowAt[start]
            const to = end <= span ? rowAt[end] : wraps ? rows + rowAt[end - span] : rows
            if (to > from) resample.addRun(from, Math.min(to, from + rows - resample.size))
          }
        }
      }
    },
  }
}
