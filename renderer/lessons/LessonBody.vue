<script setup lang="ts">
import { Dices, LoaderCircle } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import { CATALOGUE, type LessonId } from '@shared/contracts/lessons/catalogue'
import { PAGES } from '@shared/report/lessons/pages'
import MessageBox from '../ui/MessageBox.vue'
import LessonCharts from './LessonCharts.vue'
import LessonControl from './LessonControl.vue'
import LessonFindings from './LessonFindings.vue'
import PointHandle from './PointHandle.vue'
import { useExperiment } from './use-experiment'

/** How much larger the type is in a presentation on a 1280 × 720 screen. It grows with the screen. */
const ENLARGEMENT = 1.22

const { id, large } = defineProps<{ id: LessonId; large: boolean }>()

const { text, widths, handle } = PAGES[id]
const { knobs, request, scene, stale, busy, fault, change, drawAgain } = useExperiment(id)
const { width, height } = useWindowSize()
const scale = computed(() =>
  large ? Math.max(1.1, ENLARGEMENT * Math.min(width.value / 1280, height.value / 720)) : 1,
)

defineExpose({ request })
</script>

<template>
  <section class="body" aria-label="Lesson" :aria-busy="busy" :style="{ '--scale': scale }">
    <div class="words">
      <h2>{{ CATALOGUE[id].question }}</h2>
      <p>{{ text }}</p>
    </div>
    <div class="controls" role="group" aria-label="Controls">
      <LessonControl v-for="knob in knobs" :key="knob.key" :knob :settings="request.controls" @change="change" />
      <button class="button primary" @click="drawAgain"><LoaderCircle v-if="busy" /><Dices v-else />Draw again</button>
    </div>
    <MessageBox v-if="fault" class="fault" tone="danger" :message="fault" />
    <template v-else-if="scene">
      <LessonCharts v-slot="{ frame }" :charts="scene.charts" :widths :scale :current="!busy" :class="{ stale }">
        <PointHandle v-if="handle && frame" :frame :handle :knobs :settings="request.controls" @change="change" />
      </LessonCharts>
      <LessonFindings :scene :busy :class="{ stale }" />
    </template>
  </section>
</template>

<style scoped>
.body {
  --text-small: calc(12px * var(--scale));
  --control-height: calc(30px * var(--scale));

  display: grid;
  grid-template: auto auto minmax(300px, 1fr) auto / minmax(0, 1fr);
  gap: 0.9em;
  padding: 1.05em 1.5em;
  overflow-y: auto;
  font-size: calc(13px * var(--scale));
}

.words {
  user-select: text;

  h2 {
    font-size: 1.7em;
    font-weight: 660;
    letter-spacing: -0.02em;
    line-height: 1.3;
  }

  p {
    max-width: 85em;
    margin-top: 3px;
    color: var(--muted);
    font-size: 1.08em;
  }
}

.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 2em;
  align-items: end;

  > .button {
    margin-left: auto;
  }
}

/* Only once the wait is long enough to notice. */
.stale {
  opacity: 0.45;
  transition: opacity 0s 0.4s;
}

.fault {
  align-self: start;
}
</style>
