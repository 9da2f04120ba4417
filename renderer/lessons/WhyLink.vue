<script setup lang="ts">
import { CATALOGUE, type LessonId } from '@shared/contracts/lessons/catalogue'
import { useLessons } from './lessons-store'

defineProps<{ lesson?: LessonId }>()
const lessons = useLessons()
</script>

<template>
  <button v-if="lesson" class="why" :title="`Lesson: ${CATALOGUE[lesson].title}`" @click="lessons.open(lesson)">
    Why?
  </button>
</template>

<style scoped>
.why {
  flex: none;
  border-radius: 3px;
  color: var(--accent);
  font-size: var(--text-small);
  font-weight: 500;
  text-decoration: underline dotted;
  text-underline-offset: 3px;

  &:hover {
    text-decoration-style: solid;
  }
}
</style>
