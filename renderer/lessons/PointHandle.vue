<script setup lang="ts">
import { useRafFn } from '@vueuse/core'
import { getInstanceByDom, type ECharts } from 'echarts/core'
import { shallowRef } from 'vue'
import type { LessonPage } from '@shared/report/lessons/page'
import type { Knob, Settings } from './knobs'

const ARROWS: Partial<Record<string, number[]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
}
/** In the units of the axes. Shift makes a key go further. */
const [STEP, STRIDE] = [0.2, 1]

const { frame, handle, knobs, settings } = defineProps<{
  /** Holds the chart, and is what the handle is placed within. */
  frame: HTMLElement
  handle: NonNullable<LessonPage['handle']>
  knobs: Knob[]
  settings: Settings
}>()
const emit = defineEmits<{ change: [Settings] }>()

const keys = [handle.x, handle.y]
const point = (): number[] => keys.map((key) => Number(settings[key]))
const translate = shallowRef<string>()

function drawing(): { chart: ECharts; corner: DOMRect } | undefined {
  const chart = [...frame.querySelectorAll<HTMLElement>('[role=img] *')].map(getInstanceByDom).find(Boolean)
  return chart && { chart, corner: chart.getDom().getBoundingClientRect() }
}

// The chart lays itself out later than Vue does, and again whenever the window or its type changes size.
useRafFn(() => {
  const drawn = drawing()
  const pixel: number[] | undefined = drawn?.chart.convertToPixel('grid', point())
  const { left, top } = frame.getBoundingClientRect()
  translate.value = drawn && pixel && `${drawn.corner.left - left + pixel[0]}px ${drawn.corner.top - top + pixel[1]}px`
})

function moveTo(wanted: number[]): void {
  const nearest = keys.map((key, axis) => {
    const stops = knobs.find((knob) => knob.key === key)?.values.map(Number) ?? []
    const gap = (stop: number): number => Math.abs(stop - wanted[axis])
    return [key, stops.reduce((best, stop) => (gap(stop) < gap(best) ? stop : best))]
  })
  emit('change', Object.fromEntries(nearest))
}

function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
  const drawn = drawing()
  if (!drawn || !(currentTarget as Element).hasPointerCapture(pointerId)) return
  moveTo(drawn.chart.convertFromPixel('grid', [clientX - drawn.corner.left, clientY - drawn.corner.top]))
}

function press(event: KeyboardEvent): void {
  const direction = ARROWS[event.key]
  if (!direction) return
  event.preventDefault()
  moveTo(point().map((value, axis) => value + direction[axis] * (event.shiftKey ? STRIDE : STEP)))
}
</script>

<template>
  <button
    v-if="translate"
    :aria-label="`${handle.label}, at ${point().join(', ')}. Move it with the arrow keys.`"
    :style="{ translate }"
    @pointerdown="($event.currentTarget as Element).setPointerCapture($event.pointerId)"
    @pointermove="drag"
    @keydown="press"
  />
</template>

<style scoped>
button {
  position: absolute;
  top: -16px;
  left: -16px;
  width: 32px;
  height: 32px;
  border: 1.5px dashed var(--muted);
  border-radius: 50%;
  cursor: grab;
  touch-action: none;

  &:hover {
    background: var(--hover);
  }

  &:active {
    cursor: grabbing;
  }
}
</style>
