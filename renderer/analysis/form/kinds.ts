import { analysisSchema } from '@shared/contracts/analysis'
import { listOf, variantIn, variantsOf, type Draft, type Field, type Variant } from './field'

export const KINDS = variantsOf(analysisSchema)

export function kindOf(document: Draft): Variant {
  return KINDS.find(({ type }) => type === document.kind) ?? KINDS[0]
}

export interface Setting {
  field: Field
  value: unknown
  /** The part of the document that holds it. */
  holder: Draft
  /** As `parseAnalysis` writes it, such as model.1.degree. */
  path: string
}

/** Every field of a document, the nested ones included, in the order of the form. */
export function settingsOf(holder: Draft, fields = kindOf(holder).fields, prefix = ''): Setting[] {
  return fields.flatMap((field) => {
    const value = holder[field.key]
    const path = prefix + field.key
    const parts = field.control === 'variant' || field.control === 'group' ? listOf<Draft>(value) : []
    const nested = parts.flatMap((part, index) =>
      settingsOf(
        part,
        (variantIn(field, part) ?? field).fields,
        Array.isArray(value) ? `${path}.${index}.` : `${path}.`,
      ),
    )
    return [{ field, value, holder, path }, ...nested]
  })
}

/** A few words that tell this analysis from others of its kind: its main columns or formula, and its model or statistic. */
export function outlineOf(document: Draft): string {
  const settings = settingsOf(document)
  const columns = settings
    .filter(({ field }) => field.control === 'formula' || (field.required && field.meta.accepts))
    .flatMap(({ value }) => listOf(value))
  const method = settings.find(({ field }) => field.control === 'variant')
  const titles = method ? listOf<Draft>(method.value).map((part) => variantIn(method.field, part)?.title) : []
  const words = [columns.slice(0, 3).join(', '), titles.length > 1 ? `${titles.length} models` : titles[0]]
  return words.filter(Boolean).join(' · ')
}
