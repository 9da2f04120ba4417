import type { Rename } from '@shared/contracts/edit'
import { listOf, variantIn, type Control, type Draft, type Field } from './form/field'
import { kindOf, settingsOf } from './form/kinds'

/** Those that the user typed, since a rename has to parse them. */
export function formulasIn(document: Draft): string[] {
  return settingsOf(document).flatMap(({ field, value }) => (field.control === 'formula' ? listOf<string>(value) : []))
}

/** The document with a column's new name in every field that holds columns. `formulas` maps old text to new. */
export function withRename(document: Draft, { from, to }: Rename, formulas: Map<unknown, string>): Draft {
  const names = (value: unknown): unknown => (Array.isArray(value) ? value.map(names) : value === from ? to : value)
  const parts = (value: unknown, field: Field): unknown =>
    Array.isArray(value)
      ? value.map((part) => parts(part, field))
      : within(value as Draft, (variantIn(field, value as Draft) ?? field).fields)

  const renamers: Partial<Record<Control, (value: unknown, field: Field) => unknown>> = {
    column: names,
    columns: names,
    interactions: names,
    types: (types) => Object.fromEntries(Object.entries(types as Draft).map(([name, type]) => [names(name), type])),
    formula: (formula) => formulas.get(formula) ?? formula,
    variant: parts,
    group: parts,
  }

  function within(holder: Draft, fields: Field[]): Draft {
    const renamed = { ...holder }
    for (const field of fields) {
      const renamer = renamers[field.control]
      if (renamer && holder[field.key] !== undefined) renamed[field.key] = renamer(holder[field.key], field)
    }
    return renamed
  }

  return within(document, kindOf(document).fields)
}
