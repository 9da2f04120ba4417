<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { defineAsyncComponent, onMounted, type Component } from 'vue'
import { useAnalyses } from '../analysis/analyses-store'
import { onEvent } from '../api'
import DataView from '../data/DataView.vue'
import EditQuestion from '../data/EditQuestion.vue'
import FileDropZone from '../data/FileDropZone.vue'
import OpeningProgress from '../data/import/OpeningProgress.vue'
import { useOpening } from '../data/opening-store'
import StartView from '../data/StartView.vue'
import { useTable } from '../data/table-store'
import { useExportCommands } from '../export/export-commands'
import { useLessons } from '../lessons/lessons-store'
import { useProject } from '../project/project-store'
import AppSidebar from './AppSidebar.vue'
import { useNavigation } from './navigation-store'
import NoticeToast from './NoticeToast.vue'

// The charts are half of the code, and the first screen has none. They load while the user reads it.
const loadAnalysisView = (): Promise<Component> => import('../analysis/AnalysisView.vue')
const AnalysisView = defineAsyncComponent(loadAnalysisView)
onMounted(() => requestIdleCallback(loadAnalysisView))
const LessonsView = defineAsyncComponent(() => import('../lessons/LessonsView.vue'))
const ManualDialog = defineAsyncComponent(() => import('../manual/ManualDialog.vue'))

const lessons = useLessons()
const navigation = useNavigation()
const analyses = useAnalyses()
const data = useTable()
const opening = useOpening()
const project = useProject()

useTitle(() =>
  data.table ? `${project.status.name ?? data.table.name}${project.status.unsaved ? ' •' : ''} – Bootfold` : 'Bootfold',
)
useExportCommands()
onEvent('viewChosen', (view) => (view === 'lessons' ? lessons.open() : (navigation.view = view)))
onEvent('manualChosen', () => (navigation.showsManual = true))
void opening.openLaunchFile().then(project.offerRecovery)
</script>

<template>
  <div class="shell">
    <AppSidebar v-if="data.table" v-show="!lessons.presenting" :table="data.table" />
    <main>
      <LessonsView v-if="navigation.view === 'lessons'" />
      <StartView v-else-if="!data.table || navigation.view === 'start'" />
      <AnalysisView v-else-if="analyses.shown" :key="analyses.shown.id" :entry="analyses.shown" :table="data.table" />
      <DataView v-else :key="data.openings" :table="data.table" />
    </main>
    <div class="floating">
      <OpeningProgress v-if="opening.attempt" :key="opening.attempt.id" :attempt="opening.attempt" />
      <NoticeToast />
    </div>
    <ManualDialog v-if="navigation.showsManual" @close="navigation.showsManual = false" />
    <EditQuestion />
    <FileDropZone />
  </div>
</template>

<style scoped>
.shell {
  display: flex;
  height: 100vh;
}

main {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-width: 0;
}

.floating {
  position: fixed;
  z-index: 30;
  bottom: 20px;
  left: 50%;
  display: grid;
  gap: 8px;
  width: max-content;
  max-width: 640px;
  translate: -50%;
}
</style>
