import { nameInFormula } from '@shared/contracts/formula-language'
import { listOf, variantIn, type Control, type Draft, type Field, type Variant } from './field'
import { firstColumn, wantsGroups } from './first-column'
import { findColumn, isOffered, offeredLevels, offeredValues, suits, within, type Scope } from './scope'

type Conformer = (value: unknown, field: Field, scope: Scope) => unknown

/** Fills in what is required, and replaces or removes what the pickers would no longer offer. */
export function conform(draft: Draft, fields: Field[], scope: Scope): Draft {
  const conformed = { ...draft }
  for (const field of fields) {
    const inner = within(scope, conformed)
    const conformer = CONFORMERS[field.control] ?? ((value) => value)
    conformed[field.key] = suits(field.meta, inner) ? conformer(draft[field.key], field, inner) : undefined
  }
  return Object.fromEntries(Object.entries(conformed).filter(([, value]) => value !== undefined))
}

// A name that the table lacks is kept, for the engine to report: dropping it would change the analysis unseen.
const CONFORMERS: Partial<Record<Control, Conformer>> = {
  column(value, field, scope) {
    const column = findColumn(scope.columns, value)
    if (value !== undefined && (!column || isOffered(column, field, scope))) return value
    return field.required ? firstColumn(field, scope) : undefined
  },
  columns(value, field, scope) {
    if (Array.isArray(value) && value.length === 0 && field.required) return value
    const barred = new Set(scope.columns.filter((column) => !isOffered(column, field, scope)).map(({ name }) => name))
    const kept = listOf<string>(value).filter((name) => !barred.has(name))
    if (kept.length) return kept
    return field.required ? listOf(firstColumn(field, scope)) : undefined
  },
  level: (value, field, scope) => offeredLevels(field, scope).find((level) => level === value),
  choice: (value, field, scope) => offeredValues(field, scope).find((offered) => offered === value),
  interactions(value, _field, { response, predictors }) {
    const isPredictor = (name: string): boolean => name !== response?.name && (predictors?.includes(name) ?? true)
    const terms = listOf<string[]>(value).filter((term) => term.every(isPredictor))
    return terms.length ? terms : undefined
  },
  formula(value, field, scope) {
    if (value !== undefined) return value
    const name = firstColumn({ ...field, meta: { accepts: ['number'] } }, scope)
    return name === undefined ? '' : `mean(${nameInFormula(name)})`
  },
  variant(value, field, scope) {
    const given = listOf<Draft>(value ?? field.fallback ?? {})
    const fitting = given.filter((part) =>
      offeredVariants(field, within(scope, part)).some(({ type }) => type === part.type),
    )
    const parts = fitting.length ? fitting : [withType(given[0], offeredVariants(field, scope)[0], field)]
    const conformed = parts.map((part) => conform(part, variantIn(field, part)?.fields ?? [], scope))
    return conformed.length > 1 ? conformed : conformed[0]
  },
}

/** When none suits, all are offered, and the engine says what is wrong. */
export function offeredVariants({ variants }: Field, scope: Scope): Variant[] {
  const suited = variants.filter(({ meta }) => suits(meta, scope))
  return suited.length ? suited : variants
}

/** The part as another type, with each of its settings that means the same there. */
export function withType(part: Draft, variant: Variant, field: Field): Draft {
  const before = variantIn(field, part)?.fields ?? []
  const kept = variant.fields.filter((next) => {
    const old = before.find(({ key }) => key === next.key)
    const alike = old?.control === next.control && wantsGroups(old) === wantsGroups(next)
    return alike && next.key in part && next.schema.safeParse(part[next.key]).success
  })
  return { type: variant.type, ...Object.fromEntries(kept.map(({ key }) => [key, part[key]])) }
}
