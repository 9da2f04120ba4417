import { gather } from '../math/arrays'
import { orderOf } from '../math/order'
import { Rows } from '../math/rows'
import type { Design } from './design'
import { Relatedness } from './relatedness'

export interface Screened {
  x: Rows
  response: Float64Array
  /** 0 when the response is a number. */
  classes: number
}

/**
 * The `keep` predictors most related to the response in these rows, in the frame's order. A categorical predictor
 * scores as its best indicator, and the earlier predictor wins a tie. `shortlist` holds every column that could win.
 */
export function screen(
  design: Design,
  { x, response, classes }: Screened,
  keep: number,
  shortlist?: Int32Array,
): number[] {
  const entrants = shortlist ? Rows.of(x.toMatrix(shortlist)) : x
  const scores = new Relatedness(entrants, response, classes).scores()
  return [...leaders(design, scores, keep, shortlist).keys()].sort((a, b) => a - b)
}

/** The best predictors, each with its best column. `columns` are those that were scored, all by default. */
function leaders(design: Design, scores: Float64Array, most: number, columns?: Int32Array): Map<number, number> {
  const best = new Map<number, number>()
  // Twelve decimals, so that rounding does not decide between equal scores.
  for (const place of orderOf(scores.map((score) => -Math.round(score * 1e12) || 0))) {
    const column = columns?.[place] ?? place
    const [predictor] = design.termOf(column).predictors
    if (!best.has(predictor) && best.set(predictor, column).size === most) break
  }
  return best
}

/** Far more than the rounding that `Relatedness` lets through. */
const MARGIN = 1e-6

/**
 * Returns a function that lists the columns which could put a predictor among the `keep` best in some of these rows. It takes the other
 * rows off the sums of all, which is quick but rounds differently, so the scores that count are those of `screen`.
 */
export function shortlister(
  design: Design,
  { x, response, classes }: Screened,
  keep: number,
): (copiesOfRows: Int32Array) => Int32Array {
  const whole = new Relatedness(x, response, classes)
  const favourites = Int32Array.from(leaders(design, whole.scores(), 3 * keep).values())
  const listed = new Int32Array(x.columns)
  return (copiesOfRows) => {
    const scores = whole.scores(copiesOfRows)
    // At least `keep` predictors score this much.
    const floor = gather(scores, favourites).filter(Number.isFinite).sort().at(-keep) ?? 0
    return listed.slice(0, listFrom(scores, floor - MARGIN, listed))
  }
}

/** A score that is NaN is unknown, and is listed. */
function listFrom(scores: Float64Array, floor: number, out: Int32Array): number {
  let count = 0
  for (let j = 0; j < scores.length; j++) if (!(scores[j] < floor)) out[count++] = j
  return count
}
