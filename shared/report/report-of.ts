import type { Result } from '../contracts/result'
import { bootstrapReport } from './bootstrap/bootstrap-report'
import { methodsOf } from './methods/methods'
import { permutationReport } from './permutation/permutation-report'
import { predictionReport } from './prediction/prediction-report'
import type { Report, Section } from './report'

export function reportOf(result: Result): Report {
  const report = findingsOf(result)
  const methods: Section = { title: 'Methods', blocks: [{ kind: 'paragraph', text: methodsOf(result) }] }
  const method = result.filter ? `${report.method} · only rows where ${result.filter.formula}` : report.method
  return { ...report, method, sections: [...report.sections, methods] }
}

function findingsOf(result: Result): Report {
  switch (result.kind) {
    case 'prediction-error':
      return predictionReport(result)
    case 'bootstrap':
      return bootstrapReport(result)
    case 'permutation':
      return permutationReport(result)
  }
}
