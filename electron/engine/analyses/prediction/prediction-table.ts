import { sharedFloats } from '../../math/arrays'
import type { Scoring } from '../../metrics/metric'
import { calledClasses, predictionWidth } from '../../models/class-scores'
import type { Predictions } from '../../models/model'
import type { Column } from '../../table/table'

/** A column whose value at `rows[i]` is `valueAt(i)`, and missing elsewhere. */
export function scatteredColumn(
  name: string,
  size: number,
  rows: ArrayLike<number>,
  valueAt: (i: number) => number,
  levels: string[] = [],
): Column {
  const values = sharedFloats(size).fill(NaN)
  for (let i = 0; i < rows.length; i++) values[rows[i]] = valueAt(i)
  return { name, type: levels.length ? 'category' : 'number', values, levels }
}

export interface PredictionLabels extends Pick<Scoring, 'threshold'> {
  response: string
  classes: string[]
  probabilities: boolean
}

/** Predictions for `rows` of a table of `size` rows: the number or the class, and then the probabilities. */
export function predictionColumns(
  size: number,
  rows: ArrayLike<number>,
  predicted: Predictions,
  { response, classes, threshold, probabilities }: PredictionLabels,
): Column[] {
  const called = classes.length ? calledClasses(predicted, classes.length, threshold) : predicted
  const width = predictionWidth(classes.length)
  const withProbability = probabilities ? classes.slice(-width) : []
  return [
    scatteredColumn(`Predicted ${response}`, size, rows, (i) => called[i], classes),
    ...withProbability.map((name, c) =>
      scatteredColumn(`Probability of ${name}`, size, rows, (i) => predicted[i * width + c]),
    ),
  ]
}

/** The predictions of some rows, where each has `width` values. */
export function predictionsAt(all: Predictions, rows: Int32Array, width: number): Predictions {
  const out = new Float64Array(rows.length * width)
  for (let i = 0; i < rows.length; i++) for (let c = 0; c < width; c++) out[i * width + c] = all[rows[i] * width + c]
  return out
}
