import { bootstrap } from '@engine/analyses/bootstrap/bootstrap'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { resultSchema } from '@shared/contracts/result'
import { tableOf } from '../../../support'

export function outcomeOf(data, statistic, rest = {}, context = {}) {
  const scheme = { type: 'rows', replicates: 2000, ...rest.scheme }
  const analysis = parseAnalysis({ kind: 'bootstrap', statistic, ...rest, scheme })
  return bootstrap(tableOf(data), analysis, { run: runInline, ...context })
}

/** Also checks the result against its contract, which allows no NaN. */
export async function boot(data, statistic, rest = {}) {
  const { result } = await outcomeOf(data, statistic, rest)
  resultSchema.parse(result)
  return result
}

export const meanOf = (column) => ({ type: 'mean', column })
export const formula = (text) => ({ type: 'formula', formula: text })
