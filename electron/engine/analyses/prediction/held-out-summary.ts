import type { HeldOut } from '@shared/contracts/prediction/result'
import { concatenate, gather, gatherInts, indices } from '../../math/arrays'
import { rankByScore, type Ranking } from '../../math/auc'
import { mean, sum } from '../../math/summaries'
import { calledClasses, predictionWidth } from '../../models/class-scores'
import type { Table } from '../../table/table'
import type { PredictedRows } from './cross-validation'
import type { Planned } from './plan'
import { pointsOf } from './points'
import { predictionColumns, predictionsAt, scatteredColumn } from './prediction-table'

const ROC_STEP = 1 / 300
const CALIBRATION_BINS = 10

/** One column's held-out predictions in the first repeat: what to draw, and all of them as a table. */
export function summariseHeldOut(
  { plan, analysis, used }: Planned,
  firstRepeat: PredictedRows[],
  column: number,
  probabilities: boolean,
): { summary: Omit<HeldOut, 'label'>; table: Table } {
  const { response, classes } = plan.problem
  const width = predictionWidth(classes.length)
  const tested = concatenate(firstRepeat.map(({ rows }) => rows))
  const all = new Float64Array(tested.length * width)
  const splits = new Int32Array(tested.length)
  let [at, split] = [0, 0]
  for (const { rows, edges, predictions } of firstRepeat) {
    all.set(predictions[column], at * width)
    for (let s = 1; s < edges.length; s++) splits.fill(++split, at + edges[s - 1], at + edges[s])
    at += rows.length
  }
  const valid = all.includes(NaN)
    ? indices(tested.length).filter((i) => !Number.isNaN(all[i * width]))
    : indices(tested.length)
  const rows = gatherInts(tested, valid)
  const predicted = predictionsAt(all, valid, width)
  const actual = gather(response, rows)

  const size = response.length
  const columns = [
    scatteredColumn('Row', size, plan.draws.population.rows, (i) => used.rows[i] + 1),
    scatteredColumn('Held out in split', size, tested, (i) => splits[i]),
    {
      name: analysis.response,
      type: classes.length ? ('category' as const) : ('number' as const),
      values: response,
      levels: classes,
    },
    ...predictionColumns(size, rows, predicted, { ...analysis, classes, probabilities }),
  ]
  const table = { rows: size, columns }
  if (classes.length === 0)
    return {
      summary: {
        points: pointsOf(actual, predicted, gatherInts(used.rows, rows)),
      },
      table,
    }

  const confusion = classes.map(() => classes.map(() => 0))
  calledClasses(predicted, classes.length, plan.threshold).forEach((called, i) => confusion[actual[i]][called]++)
  if (classes.length > 2 || !probabilities || confusion.some((counts) => sum(counts) === 0))
    return { summary: { confusion }, table }
  const ranking = rankByScore(predicted, actual)
  return { summary: { confusion, roc: rocCurve(ranking), calibration: calibrationOf(ranking) }, table }
}

/** From calling every row positive to calling none, in steps large enough to see. */
function rocCurve({ scores, classes }: Ranking): NonNullable<HeldOut['roc']> {
  const positives = sum(classes)
  const curve = { thresholds: [0], sensitivity: [1], specificity: [0] }
  for (let i = 0, missed = 0, drawn = 0; i < scores.length; i++) {
    missed += classes[i]
    const specificity = (i + 1 - missed) / (scores.length - positives)
    const travelled = missed / positives + specificity
    if (scores[i] === scores[i + 1] || (travelled - drawn < ROC_STEP && i < scores.length - 1)) continue
    drawn = travelled
    curve.thresholds.push(scores[i])
    curve.sensitivity.push(1 - missed / positives)
    curve.specificity.push(specificity)
  }
  return curve
}

/** Bins of about equal counts, with equal probabilities kept together. */
function calibrationOf({ scores, classes }: Ranking): NonNullable<HeldOut['calibration']> {
  const bins = Math.max(2, Math.min(CALIBRATION_BINS, Math.floor(scores.length / 10)))
  const points: NonNullable<HeldOut['calibration']> = []
  for (let from = 0; from < scores.length;) {
    let to = Math.min(scores.length, from + Math.ceil(scores.length / bins))
    while (scores[to] === scores[to - 1]) to++
    let positives = 0
    for (let i = from; i < to; i++) positives += classes[i]
    points.push({ predicted: mean(scores.subarray(from, to)), observed: positives / (to - from), count: to - from })
    from = to
  }
  return points
}
