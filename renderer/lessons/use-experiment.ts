import { computed, onScopeDispose, shallowRef, watch, watchEffect, type ComputedRef, type Ref } from 'vue'
import { messageOf } from '@shared/contracts/input-error'
import type { LessonNumbers, LessonRequest } from '@shared/contracts/ipc/lessons'
import type { LessonId } from '@shared/contracts/lessons/catalogue'
import { CONTRACTS } from '@shared/contracts/lessons/lessons'
import type { LessonPage, Scene } from '@shared/report/lessons/page'
import { PAGES } from '@shared/report/lessons/pages'
import { api, onEvent } from '../api'
import { useTable } from '../data/table-store'
import { knobsOf, withinLimits, type Knob, type Settings } from './knobs'

export interface Experiment {
  knobs: Knob[]
  request: ComputedRef<LessonRequest>
  /** The last numbers to arrive, under the settings that they were computed for. */
  scene: ComputedRef<Scene | undefined>
  /** The scene is still that of earlier settings. */
  stale: ComputedRef<boolean>
  busy: Ref<boolean>
  fault: Ref<string | undefined>
  change(settings: Settings): void
  drawAgain(): void
}

/** Counted across lessons, since word of one run can arrive after the next lesson has opened. */
let lastRun = 0
/** A lesson is as it was left, when the user comes back from the workbench. */
const left = new Map<LessonId, LessonRequest>()

/** Keeps one lesson's numbers in step with its controls. */
export function useExperiment(lesson: LessonId): Experiment {
  const knobs = knobsOf(lesson)
  const chosen = shallowRef(
    left.get(lesson) ?? { lesson, controls: CONTRACTS[lesson].controls.parse({}) as Settings, seed: 1 },
  )
  const request = computed(() => ({ ...chosen.value, controls: withinLimits(knobs, chosen.value.controls) }))
  const answer = shallowRef<{ run: number; numbers: LessonNumbers; controls: Settings }>()
  const [busy, fault] = [shallowRef(true), shallowRef<string>()]
  const asked = shallowRef(0)
  const pending = new Map<number, Settings>()
  const only = (showsOnly: boolean): Settings =>
    Object.fromEntries(
      knobs.filter(({ meta }) => !!meta.showsOnly === showsOnly).map(({ key }) => [key, request.value.controls[key]]),
    )

  function change(settings: Settings): void {
    chosen.value = { ...chosen.value, controls: { ...chosen.value.controls, ...settings } }
  }

  function hear(run: number, numbers: LessonNumbers | null): void {
    const controls = pending.get(run)
    if (numbers && controls && run >= (answer.value?.run ?? 0)) answer.value = { run, numbers, controls }
  }

  async function start(): Promise<void> {
    const run = (asked.value = ++lastRun)
    pending.set(run, request.value.controls)
    busy.value = true
    fault.value = undefined
    try {
      hear(run, await api.runLesson({ ...request.value, run }))
    } catch (error) {
      if (run === lastRun) fault.value = messageOf(error)
    }
    pending.delete(run)
    if (run === lastRun) busy.value = false
  }

  const data = useTable()
  watchEffect(() => {
    const { response } = chosen.value.controls
    if (response !== undefined && !data.table?.columns.some(({ name }) => name === response))
      change({ response: undefined })
  })
  const ownVersion = (): unknown => request.value.controls.response !== undefined && data.table?.version
  watch(() => JSON.stringify([only(false), request.value.seed, ownVersion()]), start, { immediate: true })
  onEvent('lessonPreview', ({ run, numbers }) => hear(run, numbers))
  onScopeDispose(() => {
    left.set(lesson, chosen.value)
    void api.stopLesson()
  })

  const scene = computed(() => {
    if (!answer.value) return undefined
    const { numbers, controls } = answer.value
    return (PAGES[lesson] as LessonPage).show(numbers, withinLimits(knobs, { ...controls, ...only(true) }))
  })
  return {
    knobs,
    request,
    scene,
    stale: computed(() => busy.value && answer.value?.run !== asked.value),
    busy,
    fault,
    change,
    drawAgain: () => void (chosen.value = { ...chosen.value, seed: chosen.value.seed + 1 }),
  }
}
