import { gather, rowsByCode } from '../math/arrays'
import { mean } from '../math/summaries'
import { learnCoding } from './coding'
import { readPredictor, type Cases } from './frame'

/** The share of a column's variation that goes with the response, from its values at `start + rows[i]`. */
type Scorer = (values: Float64Array, start: number, rows: Int32Array) => number

/**
 * The `keep` predictors most related to the response in these rows, in their original order. That share ranks them as
 * the correlation or the F statistic does. A categorical predictor scores as its best level against the rest.
 */
export function screen(
  training: Cases,
  predictors: readonly number[],
  response: Float64Array,
  classes: number,
  keep: number,
): number[] {
  const { frame } = training
  const groups = classes ? rowsByCode(gather(response, training.rows), classes).filter(({ length }) => length) : []
  const rows = classes
    ? Int32Array.from(
        groups.flatMap((group) => [...group]),
        (i) => training.rows[i],
      )
    : training.rows
  const score = classes ? classScorer(groups.map(({ length }) => length)) : numberScorer(gather(response, rows))
  const cases = { frame, rows }
  const inOrder = rows.map((_, i) => i)
  const scoreOf = (predictor: number): number => {
    const levels = frame.levels.get(predictor)
    if (levels) {
      const codes = readPredictor(cases, predictor)
      const scoreLevel = (level: number): number =>
        score(
          codes.map((code) => Number(code === level)),
          0,
          inOrder,
        )
      return levels.reduce((best, _, level) => Math.max(best, scoreLevel(level)), 0)
    }
    if (!frame.gappy.has(predictor)) return score(frame.values, predictor * frame.rows, rows)
    const filled = new Float64Array(rows.length)
    learnCoding(cases, predictor).write(cases, filled, 0)
    return score(filled, 0, inOrder)
  }
  return highest(predictors, scoreOf, keep)
}

function numberScorer(response: Float64Array): Scorer {
  const centre = mean(response)
  const centred = response.map((value) => value - centre)
  return (values, start, rows) => {
    const origin = values[start + rows[0]]
    let total = 0
    let squares = 0
    let products = 0
    for (let i = 0; i < rows.length; i++) {
      const value = values[start + rows[i]] - origin
      total += value
      squares += value * value
      products += value * centred[i]
    }
    return (products * products) / (squares - (total * total) / rows.length) || 0
  }
}

/** The rows come class by class, in runs of these sizes. */
function classScorer(sizes: number[]): Scorer {
  return (values, start, rows) => {
    const origin = values[start + rows[0]]
    let total = 0
    let squares = 0
    let between = 0
    for (let c = 0, i = 0; c < sizes.length; c++) {
      let classTotal = 0
      for (const end = i + sizes[c]; i < end; i++) {
        const value = values[start + rows[i]] - origin
        classTotal += value
        squares += value * value
      }
      total += classTotal
      between += (classTotal * classTotal) / sizes[c]
    }
    const shift = (total * total) / rows.length
    return (between - shift) / (squares - shift) || 0
  }
}

/** Prunes a short list now and then, which spares sorting 100,000 scores. The earlier item wins a tie. */
function highest(items: readonly number[], scoreOf: (item: number) => number, keep: number): number[] {
  let leaders: { at: number; score: number }[] = []
  let floor = -Infinity
  const prune = (): void => {
    leaders = leaders.sort((a, b) => b.score - a.score || a.at - b.at).slice(0, keep)
    floor = leaders[leaders.length - 1].score
  }
  for (let at = 0; at < items.length; at++) {
    const score = scoreOf(items[at])
    if (score > floor && leaders.push({ at, score }) >= 2 * keep) prune()
  }
  prune()
  return leaders.sort((a, b) => a.at - b.at).map(({ at }) => items[at])
}
