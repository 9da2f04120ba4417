<script setup lang="ts">
import { BookOpen, GraduationCap } from '@lucide/vue'
import { useLessons } from '../lessons/lessons-store'
import { useNavigation } from '../shell/navigation-store'

const lessons = useLessons()
const navigation = useNavigation()
</script>

<template>
  <div class="ways">
    <button class="button" @click="lessons.open()"><GraduationCap />Lessons</button>
    <p>New to resampling, or teaching it? See why it works in twelve live experiments.</p>
    <button class="button quiet" @click="navigation.showsManual = true"><BookOpen />Manual</button>
  </div>
</template>

<style scoped>
.ways {
  display: flex;
  gap: 12px;
  align-items: center;
}

p {
  flex: 1;
  color: var(--muted);
}
</style>
