import * as z from 'zod'
import { inSentence } from './wording'

/** What the pickers, the engine's checks and the report know of a variant. */
export type About = z.GlobalMeta & { title: string; description: string }

export type Variant<Type extends string, Fields extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Fields,
  z.core.$strict
>

/** One choice among several that `type` tells apart: a model, a statistic or a scheme. */
export function variant<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
  about: About,
): Variant<Type, Fields> {
  return z.strictObject({ type: z.literal(type), ...fields }).meta(about)
}

export interface Described extends z.GlobalMeta {
  title: string
  noun: string
}

export interface DescribedVariant extends Described {
  /** `fallback` is what a field means when it is left out. */
  fields: (Described & { name: string; value: unknown; fallback: unknown })[]
}

/** The variant that `spec` is of, with the values that it gives the fields. */
export function describeVariant(
  { options }: { options: readonly z.ZodObject[] },
  spec: { type: string } & Record<string, unknown>,
): DescribedVariant {
  const option = options.find(({ shape }) => shape.type.value === spec.type)
  const fields = Object.entries<z.ZodType>(option?.shape ?? {}).map(([key, schema]) => ({
    ...described(metaOf(schema), key),
    name: key,
    value: spec[key],
    fallback: schema instanceof z.ZodDefault ? schema.def.defaultValue : undefined,
  }))
  return { ...described(option?.meta() ?? {}, spec.type), fields }
}

function described(meta: z.GlobalMeta, name: string): Described {
  const { title = name, noun = inSentence(title) } = meta
  return { ...meta, title, noun }
}

function metaOf(schema: z.ZodType): z.GlobalMeta {
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault
  return { ...(wraps && metaOf(schema.unwrap() as z.ZodType)), ...schema.meta() }
}
