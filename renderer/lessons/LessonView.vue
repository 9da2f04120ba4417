<script setup lang="ts">
import { ChevronLeft, ChevronRight, FlaskConical, LayoutGrid, Presentation } from '@lucide/vue'
import { onKeyStroke } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import { CATALOGUE, LESSON_IDS, type LessonId } from '@shared/contracts/lessons/catalogue'
import ViewHeader from '../ui/ViewHeader.vue'
import LessonBody from './LessonBody.vue'
import { useLessons } from './lessons-store'
import { openInWorkbench } from './open-in-workbench'

const { id } = defineProps<{ id: LessonId }>()
const lessons = useLessons()
const body = useTemplateRef('body')
const root = useTemplateRef('root')
const index = computed(() => LESSON_IDS.indexOf(id))

function turn(by: number): void {
  const next: LessonId | undefined = LESSON_IDS[index.value + by]
  if (next) lessons.open(next)
}

// The link that led here is gone, and the keyboard would start again from the top of the window.
onMounted(() => root.value?.focus())
onKeyStroke('Escape', () => (lessons.presenting = false))
// What a presenter's remote control sends. A slider with the focus must not jump as well.
onKeyStroke(['PageDown', 'PageUp'], (event) => {
  if (!lessons.presenting) return
  event.preventDefault()
  turn(event.key === 'PageDown' ? 1 : -1)
})
</script>

<template>
  <div ref="root" class="lesson" tabindex="-1">
    <ViewHeader :title="CATALOGUE[id].title" :detail="`Lesson ${index + 1} of ${LESSON_IDS.length}`">
      <button class="button quiet" @click="lessons.open()"><LayoutGrid />All lessons</button>
      <button
        class="button quiet small"
        aria-label="Previous lesson"
        title="Previous lesson"
        :disabled="index === 0"
        @click="turn(-1)"
      >
        <ChevronLeft />
      </button>
      <button
        class="button quiet small"
        aria-label="Next lesson"
        title="Next lesson"
        :disabled="index === LESSON_IDS.length - 1"
        @click="turn(1)"
      >
        <ChevronRight />
      </button>
      <button class="button" :aria-pressed="lessons.presenting" @click="lessons.presenting = !lessons.presenting">
        <Presentation />Present
      </button>
      <button class="button" @click="body && openInWorkbench(body.request)">
        <FlaskConical />Open in the workbench
      </button>
    </ViewHeader>
    <LessonBody :id ref="body" :key="id" :large="lessons.presenting" />
  </div>
</template>

<style scoped>
.lesson {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  outline: 0;
}
</style>
