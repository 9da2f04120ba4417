<script setup lang="ts">
import { CircleCheck, LoaderCircle, Save } from '@lucide/vue'
import { computed } from 'vue'
import SidebarItem from '../shell/SidebarItem.vue'
import { useProject } from './project-store'

const project = useProject()
const shown = computed(() => {
  const { name, unsaved, saving } = project.status
  if (saving) return { icon: LoaderCircle, title: 'Saving…', detail: name }
  if (name && !unsaved) return { icon: CircleCheck, title: 'Saved', detail: name }
  return { icon: Save, title: 'Save project', detail: unsaved ? 'Unsaved changes' : undefined }
})
</script>

<template>
  <div class="save">
    <SidebarItem v-bind="shown" @click="project.save()" />
  </div>
</template>

<style scoped>
.save {
  position: sticky;
  bottom: -12px;
  margin: auto -8px -12px;
  padding: 8px;
  border-top: 1px solid var(--line);
  background: var(--sidebar);
}
</style>
