import { concatenate, gatherInts, indices } from '../../math/arrays'
import { predictionWidth } from '../../models/class-scores'
import type { Predictions } from '../../models/model'
import type { Table } from '../../table/table'
import type { PredictedRows } from './cross-validation'
import type { Planned } from './plan'
import { predictionColumns, predictionsAt, scatteredColumn, type PredictionLabels } from './prediction-table'
import { Study } from './study'

export const HELD_OUT_PREDICTIONS = { id: 'held-out-predictions', title: 'Held-out predictions' }

/** One column's held-out predictions in the first repeat. Plain data, which becomes a table only when it is saved. */
export interface HeldOutPredictions extends PredictionLabels {
  /** For each row used: its response, and its row in the table. */
  actual: Float64Array
  tableRows: Int32Array
  /** The tested rows, split after split, which meet at `edges`. */
  tested: Int32Array
  edges: Int32Array
  /** NaN where a fit failed. */
  predicted: Predictions
}

/** `model` is the one that the column belongs to. */
export function heldOutPredictions(
  { plan, analysis, used }: Planned,
  firstRepeat: PredictedRows[],
  { column, model, probabilities }: { column: number; model: number; probabilities: boolean },
): HeldOutPredictions {
  const { response: actual, classes } = plan.problem
  const width = predictionWidth(classes.length)
  const tested = concatenate(firstRepeat.map(({ rows }) => rows))
  const predicted = new Float64Array(tested.length * width)
  const edges = new Int32Array(firstRepeat.reduce((count, part) => count + part.edges.length - 1, 1))
  let done = 0
  for (const { rows, edges: own, predictions, summed } of firstRepeat) {
    const at = edges[done]
    predicted.set(predictions[column], at * width)
    for (const fit of summed) {
      const candidate = column - fit.column
      if (!fit.coefficients[candidate] || fit.failures?.[candidate]) continue
      const fold = rows.subarray(own[fit.split], own[fit.split + 1])
      predicted.set(Study.of(plan).pipelines[model].predictSummed(fit, candidate, fold), at + own[fit.split])
    }
    for (let split = 1; split < own.length; split++) edges[++done] = at + own[split]
  }
  const { response, threshold } = analysis
  return { response, classes, threshold, probabilities, actual, tableRows: used.rows, tested, edges, predicted }
}

/** Less the rows of the fits that failed. */
export function scoredRows({ tested, predicted }: HeldOutPredictions): { rows: Int32Array; predicted: Predictions } {
  if (!predicted.includes(NaN)) return { rows: tested, predicted }
  const width = predicted.length / tested.length
  const valid = indices(tested.length).filter((i) => !Number.isNaN(predicted[i * width]))
  return { rows: gatherInts(tested, valid), predicted: predictionsAt(predicted, valid, width) }
}

export function heldOutTable(heldOut: HeldOutPredictions): Table {
  const { actual, tableRows, tested, edges, response, classes } = heldOut
  const size = actual.length
  const splits = new Int32Array(tested.length)
  for (let split = 1; split < edges.length; split++) splits.fill(split, edges[split - 1], edges[split])
  const { rows, predicted } = scoredRows(heldOut)
  return {
    rows: size,
    columns: [
      scatteredColumn('Row', size, indices(size), (i) => tableRows[i] + 1),
      scatteredColumn('Held out in split', size, tested, (i) => splits[i]),
      { name: response, type: classes.length ? 'category' : 'number', values: actual, levels: classes },
      ...predictionColumns(size, rows, predicted, heldOut),
    ],
  }
}
