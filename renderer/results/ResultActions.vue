<script setup lang="ts">
import { FileInput, Layers, Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Result } from '@shared/contracts/result'
import { grouped } from '@shared/contracts/wording'
import type { AnalysisEntry } from '../analysis/analysis-entry'
import { api } from '../api'
import ResultExport from '../export/ResultExport.vue'
import { fileNameOf } from '../ui/file-name'

const { entry, result } = defineProps<{ entry: AnalysisEntry; result: Result; current: boolean }>()

const replicates = computed(() => (result.kind === 'bootstrap' ? result.analysis.scheme.replicates : undefined))
const canNest = computed(() => result.kind === 'prediction-error' && result.candidates.length > 1 && !result.nested)
const newDataName = computed(() => fileNameOf(entry.newData.value ?? ''))

function setReplicates(count: number): void {
  const document = entry.document.value
  entry.replace({
    ...document,
    scheme: { type: 'rows', ...(document.scheme as object | undefined), replicates: count },
  })
}

async function predictFile(): Promise<void> {
  const path = await api.chooseDataFile()
  if (path) entry.predict(path)
}
</script>

<template>
  <div class="actions">
    <button
      v-if="replicates"
      class="button small"
      :disabled="!current"
      :title="`Extends this run to ${grouped(2 * replicates)}`"
      @click="setReplicates(2 * replicates)"
    >
      <Plus />Add replicates
    </button>
    <button
      v-if="canNest"
      class="button small"
      :disabled="!current"
      @click="entry.replace({ ...entry.document.value, nested: {} })"
    >
      <Layers />Add nested cross-validation
    </button>
    <button v-if="newDataName" class="button small" @click="entry.predict(undefined)">
      <X />Stop predicting {{ newDataName }}
    </button>
    <button
      v-else-if="result.kind === 'prediction-error'"
      class="button small"
      :disabled="!current"
      @click="predictFile"
    >
      <FileInput />Predict another file…
    </button>
    <ResultExport :entry :result :disabled="!current" />
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
</style>
