import type { HeldOut } from '@shared/contracts/prediction/result'
import { gather, gatherInts } from '../../math/arrays'
import { rankByScore, type Ranking } from '../../math/auc'
import { mean, sum } from '../../math/summaries'
import { calledClasses } from '../../models/class-scores'
import { scoredRows, type HeldOutPredictions } from './held-out-predictions'
import { pointsOf } from './points'

const ROC_STEP = 1 / 300
const CALIBRATION_BINS = 10

/** What to draw of them. */
export function summariseHeldOut(heldOut: HeldOutPredictions): Omit<HeldOut, 'label'> {
  const { classes, threshold, probabilities, tableRows } = heldOut
  const { rows, predicted } = scoredRows(heldOut)
  const actual = gather(heldOut.actual, rows)
  if (classes.length === 0) return { points: pointsOf(actual, predicted, gatherInts(tableRows, rows)) }
  const confusion = confusionOf(actual, calledClasses(predicted, classes.length, threshold), classes)
  if (classes.length > 2 || !probabilities || confusion.some((counts) => sum(counts) === 0)) return { confusion }
  const ranking = rankByScore(predicted, actual)
  return { confusion, roc: rocCurve(ranking), calibration: calibrationOf(ranking) }
}

function confusionOf(actual: Float64Array, called: Float64Array, classes: string[]): number[][] {
  const confusion = classes.map(() => classes.map(() => 0))
  for (let i = 0; i < actual.length; i++) confusion[actual[i]][called[i]]++
  return confusion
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
