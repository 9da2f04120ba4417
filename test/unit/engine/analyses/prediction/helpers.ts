import { predictionError } from '@engine/analyses/prediction/prediction-error'
import { runInline } from '@engine/analyses/runner'
import { Random } from '@engine/math/random'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { resultSchema } from '@shared/contracts/result'
import { range, tableOf } from '../bootstrap/helpers'

export { codesOf, expectNear, range, tableOf, warningOf } from '../bootstrap/helpers'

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

export function normals(length, seed) {
  const random = new Random(seed)
  return range(length, () => random.normal())
}
