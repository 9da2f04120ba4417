<script setup lang="ts">
import { BookOpen, GraduationCap, House, Table2 } from '@lucide/vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import icon from '../../build/icon.svg'
import AnalysisList from '../analysis/AnalysisList.vue'
import { useLessons } from '../lessons/lessons-store'
import SaveStatus from '../project/SaveStatus.vue'
import { useNavigation } from './navigation-store'
import SidebarItem from './SidebarItem.vue'

defineProps<{ table: OpenTable }>()
const lessons = useLessons()
const navigation = useNavigation()
</script>

<template>
  <nav aria-label="Workspace">
    <p class="brand"><img :src="icon" alt="" />Bootfold</p>
    <SidebarItem
      :icon="House"
      title="Start"
      :current="navigation.view === 'start'"
      @click="navigation.view = 'start'"
    />
    <SidebarItem
      :icon="Table2"
      title="Data"
      :detail="table.name"
      :current="navigation.view === 'data'"
      @click="navigation.view = 'data'"
    />
    <SidebarItem
      :icon="GraduationCap"
      title="Lessons"
      :current="navigation.view === 'lessons'"
      @click="lessons.open()"
    />
    <SidebarItem :icon="BookOpen" title="Manual" @click="navigation.showsManual = true" />
    <AnalysisList />
    <SaveStatus />
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 2px;
  width: clamp(196px, 15vw, 248px);
  padding: 0 8px 12px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--sidebar);
}

.brand {
  display: flex;
  flex: none;
  gap: 9px;
  align-items: center;
  height: var(--bar-height);
  padding: 0 7px;
  font-size: var(--text-large);
  font-weight: 650;
  letter-spacing: -0.01em;

  img {
    width: 22px;
  }
}
</style>
