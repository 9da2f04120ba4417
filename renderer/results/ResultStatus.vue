<script setup lang="ts">
import { computed } from 'vue'
import type { AnalysisEntry } from '../analysis/analysis-entry'
import MessageBox from '../ui/MessageBox.vue'
import WarningBox from './WarningBox.vue'

const { entry } = defineProps<{ entry: AnalysisEntry }>()

const activity = computed(() => entry.activity.value)
const stale = computed(() => entry.finished.value !== undefined && !entry.isCurrent)
const pause = computed(() => {
  if (activity.value.state === 'cancelled') return 'The run was cancelled.'
  return activity.value.state === 'idle' && stale.value ? 'The data have changed since this was run.' : undefined
})
</script>

<template>
  <div v-if="pause || activity.state === 'failed' || activity.state === 'asking'" class="status">
    <MessageBox v-if="activity.state === 'failed'" tone="danger" :message="activity.message">
      <template v-if="entry.newData.value" #default
        ><button class="button small" @click="entry.predict(undefined)">
          Run without the file to predict
        </button></template
      >
    </MessageBox>
    <div v-else-if="activity.state === 'asking'" class="card question">
      <h2>Before this runs</h2>
      <WarningBox v-for="warning in activity.proposals" :key="warning.message" :warning tone="info" proposal enabled />
    </div>
    <MessageBox v-else-if="pause" tone="info" :message="pause">
      <button class="button small" @click="entry.start()">Run again</button>
    </MessageBox>
    <p v-if="stale" class="hint">The result below is out of date, and cannot be saved.</p>
  </div>
</template>

<style scoped>
.status {
  position: sticky;
  z-index: 2;
  top: 0;
  display: grid;
  gap: 8px;
  margin: -8px -4px;
  padding: 8px 4px;
  background: var(--canvas);
}

.question {
  display: grid;
  gap: 10px;
  padding: 14px 16px 16px;

  h2 {
    font-size: var(--text-large);
  }
}
</style>
