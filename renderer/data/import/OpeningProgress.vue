<script setup lang="ts">
import type { ImportAttempt } from './import-attempt'
import ImportDialog from './ImportDialog.vue'

defineProps<{ attempt: ImportAttempt }>()
</script>

<template>
  <ImportDialog v-if="attempt.preview.value" :attempt :preview="attempt.preview.value" />
  <div v-else-if="attempt.progress.value !== undefined" class="popup opening">
    <span id="opening-label">Reading the file</span>
    <progress :value="attempt.progress.value" aria-labelledby="opening-label" />
    <button class="button small" @click="attempt.cancel()">Cancel</button>
  </div>
</template>

<style scoped>
.opening {
  display: grid;
  grid-template-columns: auto 200px auto;
  gap: 14px;
  align-items: center;
  padding: 10px 12px 10px 16px;
}
</style>
