import type { PredictionResult } from '@shared/contracts/prediction/result'
import { countInto } from '../../math/arrays'
import { orderOf } from '../../math/order'
import { evenlySpread } from '../../math/thin'
import type { Study } from './study'

const MOST_SPLITS = 20
const MOST_ROWS = 150

/** Who is in which split, for a sample of splits and of rows. Rows come in time order, or group by group. */
export function splitDiagram({ splits, plan }: Study, tableRows: Int32Array): PredictionResult['splits'] {
  const { rows, times, groups } = plan.draws.population
  const { splitsPerRepeat } = splits.splitter
  const numbers =
    splitsPerRepeat > 1 ? evenlySpread(splitsPerRepeat, MOST_SPLITS) : evenlySpread(Math.min(splits.count, 10), 10)
  const drawn = numbers.map((index) => splits.at(index))
  const key = times ?? groups?.codes
  const order = key ? orderOf(key) : rows
  // Each split shows at least one of the rows that it holds out.
  const sampled = new Set([
    ...evenlySpread(order.length, MOST_ROWS).map((at) => order[at]),
    ...drawn.flatMap(({ test }) => [...test.subarray(0, 1)]),
  ])
  const shown = [...sampled].sort((a, b) => (key ? key[a] - key[b] : 0) || a - b)
  const [trained, tested] = [new Int32Array(rows.length), new Int32Array(rows.length)]
  const roles = drawn.map((split) => {
    const trainsOnTheRest = split.folds ?? splits.splitter.testsEachRow
    if (!trainsOnTheRest) for (const { rows: part } of split.train()) countInto(trained, part)
    countInto(tested, split.test)
    const own = shown.map((row) => (tested[row] ? -1 : trainsOnTheRest ? 1 : trained[row]))
    for (const row of shown) trained[row] = tested[row] = 0
    return own
  })
  return {
    count: splits.count,
    diagram: { splits: numbers.map((index) => index + 1), rows: shown.map((row) => tableRows[row] + 1), roles },
  }
}
