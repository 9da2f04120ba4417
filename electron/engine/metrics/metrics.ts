import type { MetricName } from '@shared/contracts/prediction/metrics'
import { mean, sum, sumOfSquares } from '../math/summaries'
import { calledClasses } from '../models/class-scores'
import type { Metric } from './metric'

const LEAST_PROBABILITY = 1e-15

const mse: Metric = {
  isSquared: true,
  losses(predicted, actual, _, losses = new Float64Array(actual.length)) {
    for (let i = 0; i < losses.length; i++) losses[i] = (actual[i] - predicted[i]) * (actual[i] - predicted[i])
    return losses
  },
  noInformation: (predicted, actual) =>
    (sumOfSquares(predicted) + sumOfSquares(actual)) / actual.length + (mean(predicted) - mean(actual)) ** 2,
}

const errorRate: Metric = {
  judgesCalls: true,
  losses(predicted, actual, { classes, threshold }) {
    const losses = calledClasses(predicted, classes, threshold)
    for (let i = 0; i < losses.length; i++) losses[i] = Number(losses[i] !== actual[i])
    return losses
  },
}

/** Σ |aᵢ − aⱼ| over all pairs, from the sorted values. */
function pairwiseDistance(values: Float64Array): number {
  return sum(values.toSorted().map((value, i) => value * (2 * i + 1 - values.length)))
}

export const METRIC_RULES: Record<MetricName, Metric> = {
  mse,
  rmse: { ...mse, fromLoss: Math.sqrt, slope: (loss) => (loss > 0 ? 0.5 / Math.sqrt(loss) : 0) },
  r2: { ...mse, fromLoss: (loss, variance) => 1 - loss / variance, slope: (_, variance) => 1 / variance },
  mae: {
    losses: (predicted, actual) => actual.map((value, i) => Math.abs(value - predicted[i])),
    noInformation(predicted, actual) {
      const both = pairwiseDistance(Float64Array.from([...predicted, ...actual]))
      return (both - pairwiseDistance(predicted) - pairwiseDistance(actual)) / actual.length ** 2
    },
  },
  'error-rate': errorRate,
  'balanced-error': { ...errorRate, balanced: true },
  'log-loss': {
    losses: (predicted, actual, { classes }) =>
      actual.map((c, i) => {
        const probability = classes > 2 ? predicted[i * classes + c] : c ? predicted[i] : 1 - predicted[i]
        return -Math.log(Math.max(probability, LEAST_PROBABILITY))
      }),
  },
  brier: {
    losses: (predicted, actual, { classes }) =>
      actual.map((own, i) => {
        if (classes === 2) return (predicted[i] - own) ** 2
        let loss = 0
        for (let c = 0; c < classes; c++) loss += (predicted[i * classes + c] - Number(c === own)) ** 2
        return loss
      }),
  },
  auc: { fromLoss: (loss) => 1 - loss, noInformation: () => 0.5 },
}
