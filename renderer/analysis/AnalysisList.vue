<script setup lang="ts">
import { ChartColumn, ChartSpline, FileCog, LoaderCircle, Plus, Shuffle } from '@lucide/vue'
import type { Component } from 'vue'
import type { Analysis } from '@shared/contracts/analysis'
import { applyDocument } from '../export/analysis-documents'
import SidebarItem from '../shell/SidebarItem.vue'
import { useAnalyses } from './analyses-store'
import type { AnalysisEntry } from './analysis-entry'
import { kindOf, KINDS, outlineOf } from './form/kinds'

const ICONS: Record<Analysis['kind'], Component> = {
  'prediction-error': ChartSpline,
  bootstrap: ChartColumn,
  permutation: Shuffle,
}

const analyses = useAnalyses()

function iconOf({ activity, document }: AnalysisEntry): Component {
  const isSlow = activity.value.state === 'running' && activity.value.progress
  return isSlow ? LoaderCircle : ICONS[document.value.kind as Analysis['kind']]
}
</script>

<template>
  <section v-if="analyses.entries.length" aria-label="Analyses">
    <p class="overline">Analyses</p>
    <SidebarItem
      v-for="entry in analyses.entries"
      :key="entry.id"
      :icon="iconOf(entry)"
      :title="kindOf(entry.document.value).title"
      :detail="outlineOf(entry.document.value)"
      :current="entry === analyses.shown"
      @click="analyses.show(entry)"
    />
  </section>
  <section aria-label="New analysis">
    <p class="overline">New analysis</p>
    <SidebarItem
      v-for="{ type, title, meta } in KINDS"
      :key="type"
      class="new"
      :icon="Plus"
      :title
      :detail="analyses.entries.length ? undefined : meta.description"
      @click="analyses.create(type)"
    />
    <SidebarItem :icon="FileCog" title="Saved settings…" @click="applyDocument" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 2px;
}

.overline {
  padding: 18px 10px 4px;
}

.new :deep(.detail) {
  white-space: normal;
}
</style>
