<script setup lang="ts">
import { Copy, RotateCw, Trash2 } from '@lucide/vue'
import { TooltipProvider } from 'reka-ui'
import { computed, onMounted, provide, useTemplateRef } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import JobProgress from '../results/JobProgress.vue'
import ResultPanel from '../results/ResultPanel.vue'
import ViewHeader from '../ui/ViewHeader.vue'
import { useAnalyses } from './analyses-store'
import { ENTRY, type AnalysisEntry } from './analysis-entry'
import FieldList from './FieldList.vue'
import { kindOf } from './form/kinds'
import { scopeOf } from './form/scope'

const { entry, table } = defineProps<{ entry: AnalysisEntry; table: OpenTable }>()
provide(ENTRY, entry)

const analyses = useAnalyses()
const document = computed({ get: () => entry.document.value, set: (edited) => entry.edit(edited) })
const kind = computed(() => kindOf(document.value))
const scope = computed(() => scopeOf(document.value, table.columns))

// The keyboard starts at the settings, as it starts in the grid under Data.
const settings = useTemplateRef('settings')
onMounted(() => settings.value?.focus())
</script>

<template>
  <div class="analysis">
    <ViewHeader :title="kind.title" :detail="kind.meta.description" class="header">
      <JobProgress :entry />
      <button class="button quiet small" aria-label="Run again" title="Run again" @click="entry.start()">
        <RotateCw />
      </button>
      <button class="button quiet small" aria-label="Duplicate" title="Duplicate" @click="analyses.duplicate(entry)">
        <Copy />
      </button>
      <button class="button quiet small" aria-label="Delete" title="Delete" @click="analyses.remove(entry)">
        <Trash2 />
      </button>
    </ViewHeader>
    <section ref="settings" class="settings" aria-label="Settings" tabindex="-1">
      <TooltipProvider :delay-duration="150">
        <FieldList v-model="document" :fields="kind.fields" :scope more="Advanced options" />
      </TooltipProvider>
    </section>
    <ResultPanel :entry />
  </div>
</template>

<style scoped>
.analysis {
  display: grid;
  grid-template: auto minmax(0, 1fr) / clamp(296px, 22vw, 350px) minmax(0, 1fr);
}

.header {
  grid-column: 1 / -1;
}

.settings {
  padding: 16px 6px 24px 16px;
  overflow: hidden scroll;
  outline: 0;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
</style>
