import type { PredictionResult } from '../../contracts/prediction/result'

export function estimateName({ analysis: { scheme } }: PredictionResult): string {
  return scheme.type === 'bootstrap' ? 'Out-of-bag' : scheme.type === 'holdout' ? 'Held-out' : 'Cross-validated'
}
