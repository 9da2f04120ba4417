<script setup lang="ts">
import LessonList from './LessonList.vue'
import { useLessons } from './lessons-store'
import LessonView from './LessonView.vue'

const lessons = useLessons()
</script>

<template>
  <LessonView v-if="lessons.current" :id="lessons.current" />
  <LessonList v-else />
</template>
