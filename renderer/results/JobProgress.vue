<script setup lang="ts">
import { computed } from 'vue'
import { timeLeft } from '@shared/contracts/wording'
import type { AnalysisEntry } from '../analysis/analysis-entry'

const { entry } = defineProps<{ entry: AnalysisEntry }>()

const job = computed(() => (entry.activity.value.state === 'running' ? entry.activity.value : undefined))
const status = computed(() => {
  const { stage = 'Working', secondsLeft = null } = job.value?.progress ?? {}
  if (secondsLeft === null) return `${stage}…`
  return `${stage}: ${timeLeft(secondsLeft)}`
})
</script>

<template>
  <div v-if="job" class="job">
    <span class="hint truncate">{{ status }}</span>
    <progress :value="job.progress?.fraction ?? 0" aria-label="Progress" />
    <button class="button small" @click="entry.cancel()">Cancel</button>
  </div>
</template>

<style scoped>
.job {
  display: grid;
  grid-template-columns: auto 150px auto;
  gap: 12px;
  align-items: center;
  margin-right: 8px;
  font-variant-numeric: tabular-nums;
  animation: var(--once-it-is-slow);
}
</style>
