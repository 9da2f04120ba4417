<script setup lang="ts">
import { GraduationCap } from '@lucide/vue'
import { useLessons } from './lessons-store'

const lessons = useLessons()
</script>

<template>
  <p class="invitation">
    <button class="button" @click="lessons.open()"><GraduationCap />Lessons</button>
    New to resampling, or teaching it? See why it works in twelve live experiments.
  </p>
</template>

<style scoped>
.invitation {
  display: flex;
  gap: 12px;
  align-items: center;
  color: var(--muted);
}

.button {
  color: var(--text);
}
</style>
