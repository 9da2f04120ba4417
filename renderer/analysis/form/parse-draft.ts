import { analysisSchema, type Analysis } from '@shared/contracts/analysis'
import { InputError, messageOf } from '@shared/contracts/input-error'
import { parseAnalysis } from '@shared/contracts/parse-analysis'
import { quoted } from '@shared/contracts/wording'
import { listOf, type Draft } from './field'
import { settingsOf } from './kinds'

export function isComplete(document: Draft): boolean {
  return analysisSchema.safeParse(document).success
}

/** As `parseAnalysis`, but a fault names the field as the form labels it. */
export function parseDraft(document: Draft): Analysis {
  const settings = settingsOf(document)
  for (const { field, value } of settings) {
    if (field.required && field.meta.accepts && listOf(value).length === 0) {
      const wanted = field.meta.twoValues ? 'column with two values' : `${field.meta.accepts.join(' or ')} column`
      const remedy = field.meta.twoValues ? ' If yours has more, keep two of them with Filter rows, under Data.' : ''
      throw new InputError(`Choose a ${wanted} for ${quoted(field.title)}.${remedy}`)
    }
    if (field.control === 'sweep' && typeof value === 'string') {
      throw new InputError(`Write ${quoted(field.title)} as a number, a range such as 1-10, or a list such as 1, 3, 5.`)
    }
  }
  try {
    return parseAnalysis(document)
  } catch (error) {
    const titles = new Map(settings.map(({ path, field }) => [path, quoted(field.title)]))
    const labelled = messageOf(error).replace(/“(.+?)(\.\d+)?”/g, (whole, path: string) => titles.get(path) ?? whole)
    throw new InputError([...new Set(labelled.split(/(?<=\.) /))].join(' '))
  }
}
