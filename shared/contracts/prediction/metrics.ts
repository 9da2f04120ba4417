import type { Target } from '../fields'

export interface MetricInfo {
  title: string
  /** The name inside a sentence. */
  noun: string
  target: Target
  higherIsBetter?: boolean
  needsProbabilities?: boolean
  /** It weighs one class against another, so it is no plain mean of the rows' losses. */
  comparesClasses?: boolean
}

const metrics = {
  mse: { title: 'Mean squared error', noun: 'mean squared error', target: 'numbers' },
  rmse: { title: 'Root mean squared error', noun: 'root mean squared error', target: 'numbers' },
  mae: { title: 'Mean absolute error', noun: 'mean absolute error', target: 'numbers' },
  r2: { title: 'R²', noun: 'R²', target: 'numbers', higherIsBetter: true },
  'error-rate': { title: 'Error rate', noun: 'error rate', target: 'classes' },
  'balanced-error': {
    title: 'Balanced error rate',
    noun: 'balanced error rate',
    target: 'classes',
    comparesClasses: true,
  },
  'log-loss': { title: 'Log loss', noun: 'log loss', target: 'classes', needsProbabilities: true },
  brier: { title: 'Brier score', noun: 'Brier score', target: 'classes', needsProbabilities: true },
  auc: {
    title: 'AUC',
    noun: 'AUC',
    target: 'classes',
    higherIsBetter: true,
    needsProbabilities: true,
    comparesClasses: true,
  },
} satisfies Record<string, MetricInfo>

export type MetricName = keyof typeof metrics
export const METRICS: Record<MetricName, MetricInfo> = metrics
