import { addScaled } from '../math/matrix'
import { sigmoids } from '../math/sigmoid'
import type { Predictions } from './model'

/** Without a row whose leverage within its class is more, a covariance could be singular, so that row is refitted. */
export const MOST_LEVERAGE = 0.9

/** From each class's log-probabilities, up to a constant in each row. May overwrite them. */
export function softmax(scores: Float64Array[]): Predictions {
  const rows = scores[0].length
  if (scores.length === 2) {
    const [first, second] = scores
    addScaled(second, -1, first)
    return sigmoids(second)
  }
  const out = new Float64Array(rows * scores.length)
  for (let i = 0; i < rows; i++) {
    let top = -Infinity
    for (let c = 0; c < scores.length; c++) top = Math.max(top, scores[c][i])
    let total = 0
    for (let c = 0; c < scores.length; c++) total += out[i * scores.length + c] = Math.exp(scores[c][i] - top)
    for (let c = 0; c < scores.length; c++) out[i * scores.length + c] /= total
  }
  return out
}

/** From each row's probabilities of all classes. Of two, only the second is kept. */
export function asPredictions(probabilities: Float64Array, classes: number): Predictions {
  if (classes !== 2) return probabilities
  const second = new Float64Array(probabilities.length / 2)
  for (let i = 0; i < second.length; i++) second[i] = probabilities[2 * i + 1]
  return second
}

/** How many values a row's prediction has. */
export function predictionWidth(classes: number): number {
  return classes > 2 ? classes : 1
}

/** The class that each row is called. Among several equally likely ones, the first. */
export function calledClasses(predictions: Predictions, classes: number, threshold: number): Float64Array {
  const rows = predictions.length / predictionWidth(classes)
  const called = new Float64Array(rows)
  for (let i = 0; i < rows; i++) {
    if (classes === 2) called[i] = Number(predictions[i] > threshold)
    else
      for (let c = 1; c < classes; c++)
        if (predictions[i * classes + c] > predictions[i * classes + called[i]]) called[i] = c
  }
  return called
}
