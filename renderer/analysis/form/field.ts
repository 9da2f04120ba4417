import * as z from 'zod'

/** An analysis, or a part of one, as the pickers hold it. It may not be valid yet, and is never changed in place. */
export type Draft = Record<string, unknown>

export type Control =
  | NonNullable<z.GlobalMeta['control']>
  | 'number'
  | 'fraction'
  | 'text'
  | 'switch'
  | 'choice'
  | 'choices'
  | 'group'
  | 'variant'

/** What a picker needs to know about one field of a schema. */
export interface Field {
  key: string
  title: string
  control: Control
  meta: z.GlobalMeta
  schema: z.ZodType
  required: boolean
  /** What the field means when it is left out. */
  fallback: unknown
  /** For a choice: its values. */
  values: string[]
  /** For a group: what it holds. */
  fields: Field[]
  /** For a variant: the types to choose from, and whether several can be listed. */
  variants: Variant[]
  repeatable: boolean
}

export interface Variant {
  type: string
  title: string
  meta: z.GlobalMeta
  fields: Field[]
}

export function variantsOf(union: z.ZodDiscriminatedUnion): Variant[] {
  const { discriminator } = union.def
  return (union.options as z.ZodObject[]).map((option) => {
    const { [discriminator]: literal, ...shape } = option.shape
    const type = (literal as z.ZodLiteral<string>).value
    const meta = option.meta() ?? {}
    return { type, title: meta.title ?? type, meta, fields: fieldsOf(shape) }
  })
}

export function fieldsOf(shape: Record<string, z.ZodType>): Field[] {
  return Object.entries(shape).map(([key, schema]) => {
    const { core, meta: ownMeta } = unwrapped(schema)
    const item = core instanceof z.ZodArray ? (core.element as z.ZodType) : core
    const union = [core, ...(core instanceof z.ZodUnion ? core.options : [])].find(isDiscriminated)
    const meta = { ...item.meta(), ...ownMeta }
    const leftOut = schema.safeParse(undefined)
    return {
      key,
      title: meta.title ?? key,
      control: meta.control ?? (union ? 'variant' : controlFor(core)),
      meta,
      schema,
      required: !leftOut.success,
      fallback: leftOut.data,
      values: item instanceof z.ZodEnum ? item.options.map(String) : [],
      fields: core instanceof z.ZodObject ? fieldsOf(core.shape) : [],
      variants: union ? variantsOf(union) : [],
      repeatable: union !== undefined && union !== core,
    }
  })
}

function isDiscriminated(schema: unknown): schema is z.ZodDiscriminatedUnion {
  return schema instanceof z.ZodDiscriminatedUnion
}

function unwrapped(schema: z.ZodType): { core: z.ZodType; meta: z.GlobalMeta } {
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault
  const inner = wraps ? unwrapped(schema.unwrap() as z.ZodType) : { core: schema, meta: {} }
  return { core: inner.core, meta: { ...inner.meta, ...schema.meta() } }
}

function controlFor(core: z.ZodType): Control {
  if (core instanceof z.ZodNumber) return core.minValue === 0 && core.maxValue === 1 ? 'fraction' : 'number'
  if (core instanceof z.ZodBoolean) return 'switch'
  if (core instanceof z.ZodEnum) return 'choice'
  if (core instanceof z.ZodArray) return 'choices'
  return core instanceof z.ZodObject ? 'group' : 'text'
}

/** A field that takes one value or a list, as a list. */
export function listOf<Item>(value: unknown): Item[] {
  return (value === undefined ? [] : Array.isArray(value) ? value : [value]) as Item[]
}

export function variantIn(field: Field, part: Draft): Variant | undefined {
  return field.variants.find(({ type }) => type === part.type)
}
