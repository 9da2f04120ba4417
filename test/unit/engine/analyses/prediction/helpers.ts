import { predictionError } from '@engine/analyses/prediction/prediction-error'
import { runInline } from '@engine/analyses/runner'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { resultSchema } from '@shared/contracts/result'
import { tableOf } from '../../../support'

export const analysisOf = (fields) =>
  parseAnalysis({ kind: 'prediction-error', response: 'y', model: { type: 'linear' }, ...fields })

export function outcomeOf(data, fields, context = {}) {
  return predictionError(tableOf(data), analysisOf(fields), { run: runInline, ...context })
}

/** Also checks the result against its contract, which allows no NaN. */
export async function validate(data, fields, context = {}) {
  const { result } = await outcomeOf(data, fields, context)
  resultSchema.parse(result)
  return result
}

export const errorsOf = ({ candidates }) => candidates.map(({ error }) => error)
export const byFold = { type: 'column', column: 'fold' }
