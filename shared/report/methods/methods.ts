import type { Result } from '../../contracts/result'
import { counted, grouped, quoted } from '../../contracts/wording'
import { joined, type Parts } from '../phrases'
import { bootstrapMethods } from './bootstrap-methods'
import { permutationMethods } from './permutation-methods'
import { named } from './sentences'
import { predictionMethods } from './prediction-methods'

/** A paragraph for a paper. It reads the result alone, so it tells what was run and not what was asked for. */
export function methodsOf(result: Result): string {
  const { analysis, version, filter, rows } = result
  const coded = Object.entries(analysis.types ?? {}).flatMap(([name, type]) => (type === 'category' ? [name] : []))
  return joined([
    filter &&
      `Of ${counted(filter.allRows, 'row')}, the filter ${quoted(filter.formula)} kept ${grouped(rows.used + rows.dropped)}.`,
    ...ownSentences(result),
    coded.length > 0 && `The values of ${named(coded, 'column')} were treated as categories.`,
    `The analysis was run in Bootfold${version ? ` ${version}` : ''}.`,
  ])
}

function ownSentences(result: Result): Parts {
  switch (result.kind) {
    case 'prediction-error':
      return predictionMethods(result)
    case 'bootstrap':
      return bootstrapMethods(result)
    case 'permutation':
      return permutationMethods(result)
  }
}
