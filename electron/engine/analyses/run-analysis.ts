import type { Analysis } from '@shared/contracts/analysis'
import type { Warning } from '@shared/contracts/warning'
import { version } from '../../../package.json'
import type { Table } from '../table/table'
import { bootstrap } from './bootstrap/bootstrap'
import type { Outcome, RunContext } from './outcome'
import { permutationTest } from './permutation/permutation'
import { predictionError } from './prediction/prediction-error'
import { proposeScheme } from './prediction/propose-scheme'
import { proposeOrder } from './prediction/time-column'

export async function runAnalysis(table: Table, analysis: Analysis, context: RunContext): Promise<Outcome> {
  const start = performance.now()
  const outcome = await dispatch(table, analysis, context)
  outcome.result.timing.computeMs = performance.now() - start
  outcome.result.version = version
  outcome.result.filter = context.filter
  return outcome
}

function dispatch(table: Table, analysis: Analysis, context: RunContext): Promise<Outcome> {
  switch (analysis.kind) {
    case 'prediction-error':
      return predictionError(table, analysis, context)
    case 'bootstrap':
      return bootstrap(table, analysis, context)
    case 'permutation':
      return permutationTest(table, analysis, context)
  }
}

/** What the window asks before it runs an analysis. Each proposal's fixes include one that declines it. */
export function proposalsFor(table: Table, analysis: Analysis): Warning[] {
  return analysis.kind === 'prediction-error'
    ? [...proposeScheme(table, analysis), ...proposeOrder(table, analysis)]
    : []
}
