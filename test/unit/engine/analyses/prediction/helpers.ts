import { attachedTable } from '@engine/analyses/attached-table'
import { predictionError } from '@engine/analyses/prediction/prediction-error'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { resultSchema } from '@shared/contracts/result'
import { tableOf } from '../../../support'

export const analysisOf = (fields) =>
  parseAnalysis({ kind: 'prediction-error', response: 'y', model: { type: 'linear' }, ...fields })

/** With every attached table made. */
export async function outcomeOf(data, fields, context = {}) {
  const outcome = await predictionError(tableOf(data), analysisOf(fields), { run: runInline, ...context })
  const ids = outcome.result.attachments.map(({ id }) => id).filter((id) => id !== 'fold-assignments')
  return { ...outcome, attachments: Object.fromEntries(ids.map((id) => [id, attachedTable(outcome, id)])) }
}

/** Also checks the result against its contract, which allows no NaN. */
export async function validate(data, fields, context = {}) {
  const { result } = await outcomeOf(data, fields, context)
  resultSchema.parse(result)
  return result
}

export const errorsOf = ({ candidates }) => candidates.map(({ error }) => error)
export const byFold = { type: 'column', column: 'fold' }
