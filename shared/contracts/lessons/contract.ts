import * as z from 'zod'

declare module 'zod' {
  /** What a lesson's controls read from a schema, beside the metadata of the pickers. */
  interface GlobalMeta {
    /** It only chooses among numbers that the engine has sent, so moving it runs nothing. */
    showsOnly?: boolean
    /** A button steps the slider from its first value to its last. */
    playable?: boolean
    /** The control whose value is the highest that this slider offers. */
    upTo?: string
    /** The control that makes this one pointless while it has a value. */
    unless?: string
  }
}

/** What the window sends to a lesson, and what it gets back. */
export interface LessonContract {
  controls: z.ZodObject
  numbers: z.ZodType
}

export type Controls<Contract extends LessonContract> = z.output<Contract['controls']>
export type Numbers<Contract extends LessonContract> = z.output<Contract['numbers']>

export const numbers = z.array(z.number())
export const points = z.object({ x: numbers, y: numbers })

export function steps(first: number, last: number, by = 1): number[] {
  return Array.from({ length: Math.round((last - first) / by) + 1 }, (_, i) => Number((first + i * by).toFixed(6)))
}

/** A number that takes only the values at which its slider stops. */
export function slider(
  title: string,
  stops: number[],
  start: number,
  meta: z.GlobalMeta = {},
): z.ZodDefault<z.ZodLiteral<number>> {
  return z
    .literal(stops)
    .default(start)
    .meta({ title, ...meta })
}

/** One of a few named values, side by side. It starts at the first unless `start` says otherwise. */
export function choice<Value extends string>(
  title: string,
  labels: Record<Value, string>,
  { start, ...meta }: z.GlobalMeta & { start?: NoInfer<Value> } = {},
): z.ZodType<Value, Value | undefined> {
  const values = Object.keys(labels) as Value[]
  return z
    .literal(values)
    .default((start ?? values[0]) as z.util.NoUndefined<Value>)
    .meta({ title, labels, ...meta })
}
