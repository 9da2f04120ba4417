<script setup lang="ts">
import { FileChartColumn, FileSpreadsheet } from '@lucide/vue'
import { hasProjectExtension } from '@shared/contracts/project'
import { useOpening } from '../data/opening-store'
import SidebarItem from '../shell/SidebarItem.vue'
import { useProject } from './project-store'

const MOST_SHOWN = 6

const project = useProject()
const opening = useOpening()
</script>

<template>
  <section v-if="project.recent.length" aria-labelledby="recent-title">
    <h2 id="recent-title" class="overline">Recent</h2>
    <div class="files">
      <SidebarItem
        v-for="{ path, name, folder } in project.recent.slice(0, MOST_SHOWN)"
        :key="path"
        :icon="hasProjectExtension(path) ? FileChartColumn : FileSpreadsheet"
        :title="name"
        :detail="folder"
        @click="opening.openFile(path)"
      />
    </div>
  </section>
</template>

<style scoped>
.files {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0 14px;
  margin-top: 4px;
}
</style>
