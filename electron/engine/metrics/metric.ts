import type { Predictions } from '../models/model'

export interface Scoring {
  /** 0 when the response is a number. */
  classes: number
  threshold: number
}

/** Every metric is a function of a mean loss, which is lower for a better model. */
export interface Metric {
  /** Absent for the AUC, whose loss (1 − AUC) belongs to a whole fold. May write to `spare` and return it. */
  losses?(predicted: Predictions, actual: Float64Array, scoring: Scoring, spare?: Float64Array): Float64Array
  /** The loss is the squared residual, whose mean follows from cross-products. */
  isSquared?: boolean
  /** It judges which class is called, not how surely. */
  judgesCalls?: boolean
  /** The mean is taken within each class first. */
  balanced?: boolean
  /** The reported value, from the mean loss and the variance of the tested responses. The loss itself by default. */
  fromLoss?(loss: number, variance: number): number
  /** The mean loss when every prediction is paired with every response. Derived from `losses` for classes. */
  noInformation?(predicted: Predictions, actual: Float64Array): number
  /** The size of the derivative of `fromLoss`, which carries a standard error over. 1 by default. */
  slope?(loss: number, variance: number): number
}
