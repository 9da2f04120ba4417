import { rowsByCode } from '../math/arrays'
import type { Rows } from '../math/rows'
import { mean } from '../math/summaries'
import type { Design } from './design'

/**
 * The `keep` predictors most related to the response in these rows, in the frame's order. A column's score is the
 * share of its variation that goes with the response, which ranks as the correlation or the F statistic does. A
 * categorical predictor scores as its best indicator.
 */
export function screen(design: Design, x: Rows, response: Float64Array, classes: number, keep: number): number[] {
  const scores = classes ? classScores(x, response, classes) : numberScores(x, response)
  let leaders = new Map<number, number>()
  let floor = -Infinity
  // Pruning a short list now and then spares sorting 100,000 scores. The earlier predictor wins a tie.
  const prune = (): void => {
    const best = [...leaders].sort(([a, aScore], [b, bScore]) => bScore - aScore || a - b).slice(0, keep)
    leaders = new Map(best)
    floor = best.at(-1)?.[1] ?? floor
  }
  for (let j = 0; j < scores.length; j++) {
    const score = scores[j] || 0
    if (score <= floor) continue
    const [predictor] = design.termOf(j).predictors
    leaders.set(predictor, Math.max(score, leaders.get(predictor) ?? 0))
    if (leaders.size >= 2 * keep) prune()
  }
  prune()
  return [...leaders.keys()].sort((a, b) => a - b)
}

function numberScores(x: Rows, response: Float64Array): Float64Array {
  const [origin, centre] = [x.row(0), mean(response)]
  const { sums, squares } = x.sums(undefined, origin)
  const scores = x.sums(
    response.map((value) => value - centre),
    origin,
  ).sums
  for (let j = 0; j < scores.length; j++) scores[j] *= scores[j] / (squares[j] - (sums[j] * sums[j]) / x.count)
  return scores
}

function classScores(x: Rows, response: Float64Array, classes: number): Float64Array {
  const scores = x.row(0)
  const groups = rowsByCode(response, classes).filter(({ length }) => length > 0)
  const byClass = groups.map((group) => x.pick(group).sums(undefined, scores))
  for (let j = 0; j < scores.length; j++) {
    let total = 0
    let squares = 0
    let between = 0
    for (let c = 0; c < groups.length; c++) {
      const own = byClass[c].sums[j]
      total += own
      squares += byClass[c].squares[j]
      between += (own * own) / groups[c].length
    }
    const shift = (total * total) / x.count
    scores[j] = (between - shift) / (squares - shift)
  }
  return scores
}
