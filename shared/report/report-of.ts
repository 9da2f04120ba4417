import type { Result } from '../contracts/result'
import { bootstrapReport } from './bootstrap/bootstrap-report'
import { permutationReport } from './permutation/permutation-report'
import { predictionReport } from './prediction/prediction-report'
import type { Report } from './report'

export function reportOf(result: Result): Report {
  switch (result.kind) {
    case 'prediction-error':
      return predictionReport(result)
    case 'bootstrap':
      return bootstrapReport(result)
    case 'permutation':
      return permutationReport(result)
  }
}
