<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { useIntervalFn, usePreferredReducedMotion } from '@vueuse/core'
import { computed } from 'vue'
import { labelOf, type Knob, type Setting } from './knobs'

/** Playing takes about this long, unless that would make a step too slow or too quick to follow. */
const PLAY_MS = 8000
const [QUICKEST_MS, SLOWEST_MS] = [200, 1000]

const { knob, stops } = defineProps<{ id: string; knob: Knob; stops: Setting[]; disabled: boolean }>()
const value = defineModel<Setting>()

const at = computed(() => stops.indexOf(value.value))
const last = computed(() => stops.length - 1)
const motion = usePreferredReducedMotion()
const pace = computed(() => Math.min(SLOWEST_MS, Math.max(QUICKEST_MS, PLAY_MS / stops.length)))

function step(): void {
  if (at.value >= last.value - 1) pause()
  value.value = stops[Math.min(at.value + 1, last.value)]
}

const { pause, resume, isActive: playing } = useIntervalFn(step, pace, { immediate: false })

/** With reduced motion nothing moves by itself, and each press is one step. */
function play(): void {
  if (playing.value) return pause()
  value.value = stops[(at.value + 1) % stops.length]
  if (motion.value !== 'reduce') resume()
}

function slide({ target }: Event): void {
  pause()
  value.value = stops[(target as HTMLInputElement).valueAsNumber]
}
</script>

<template>
  <div class="stops">
    <button
      v-if="knob.meta.playable"
      class="button"
      :aria-label="`${playing ? 'Pause' : 'Play'}: ${knob.meta.title}`"
      @click="play"
    >
      <Pause v-if="playing" /><Play v-else />
    </button>
    <input
      :id
      type="range"
      :max="last"
      :value="at"
      :aria-valuetext="labelOf(knob, value)"
      :disabled
      :style="{ '--filled': `${(100 * at) / last}%` }"
      @input="slide"
    />
  </div>
</template>

<style scoped>
.stops {
  display: flex;
  gap: 8px;
  align-items: center;
  height: var(--control-height);
}

.button {
  width: 2em;
  min-height: 2em;
  padding: 0;
  border-radius: 50%;
  color: var(--accent);

  .lucide {
    width: 0.9em;
    height: 0.9em;
    fill: currentcolor;
  }
}

input {
  flex: 1;
  width: 0;
  height: 100%;
  margin: 0;
  border-radius: var(--radius);
  appearance: none;
  background: none;
  cursor: pointer;

  &:disabled {
    opacity: 0.35;
    cursor: default;
  }

  &::-webkit-slider-runnable-track {
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--accent) var(--filled), var(--line-strong) 0);
  }

  &::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    margin-top: -6px;
    border: 2px solid var(--accent);
    border-radius: 50%;
    appearance: none;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
}
</style>
