import type * as z from 'zod'
import type { LessonRequest } from '@shared/contracts/ipc/lessons'
import type { LessonId } from '@shared/contracts/lessons/catalogue'
import { CONTRACTS } from '@shared/contracts/lessons/lessons'
import { grouped } from '@shared/contracts/wording'

export type Settings = LessonRequest['controls']
export type Setting = Settings[string]

/** One of a lesson's controls, as its schema describes it. */
export interface Knob {
  key: string
  meta: z.GlobalMeta
  /** Numbers for a slider, names for a choice, and none for a column. */
  values: Setting[]
}

export function knobsOf(lesson: LessonId): Knob[] {
  const shape: Record<string, z.ZodType> = CONTRACTS[lesson].controls.shape
  return Object.entries(shape).map(([key, schema]) => {
    const core = (schema as z.ZodDefault<z.ZodType>).unwrap()
    const values = 'values' in core ? [...(core as z.ZodLiteral<string | number>).values] : []
    return { key, meta: { ...core.meta(), ...schema.meta() }, values }
  })
}

/** The values that a knob offers while the others stand as they do. */
export function offered({ values, meta: { upTo } }: Knob, settings: Settings): Setting[] {
  return upTo ? values.filter((value) => Number(value) <= Number(settings[upTo])) : values
}

export function withinLimits(knobs: Knob[], settings: Settings): Settings {
  const lowered = knobs.flatMap(({ key, meta: { upTo } }) =>
    upTo ? [[key, Math.min(Number(settings[key]), Number(settings[upTo]))]] : [],
  )
  return { ...settings, ...Object.fromEntries(lowered) }
}

export function labelOf({ meta }: Knob, value: Setting): string {
  return meta.labels?.[String(value)] ?? grouped(Number(value))
}
