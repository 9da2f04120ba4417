<script setup lang="ts">
import { Info, RefreshCw, Settings2 } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { counted } from '@shared/contracts/wording'
import ViewHeader from '../ui/ViewHeader.vue'
import ImportNotes from './import/ImportNotes.vue'
import { useOpening } from './opening-store'

defineProps<{ table: OpenTable }>()

const opening = useOpening()
const { source, showsNotes } = storeToRefs(opening)
</script>

<template>
  <ViewHeader
    :title="table.name"
    :detail="`${counted(table.allRows, 'row')}, ${counted(table.columns.length, 'column')}`"
  >
    <button
      v-if="table.warnings.length"
      class="button quiet small"
      :aria-pressed="showsNotes"
      @click="showsNotes = !showsNotes"
    >
      <Info />{{ counted(table.warnings.length, 'import note') }}
    </button>
    <button v-if="source" class="button quiet small" @click="opening.reload({}, true)">
      <Settings2 />Import options
    </button>
    <button v-if="table.path" class="button quiet small" :title="table.path" @click="opening.reload()">
      <RefreshCw />Reload from file
    </button>
  </ViewHeader>
  <ImportNotes
    v-if="showsNotes && table.warnings.length"
    class="notes"
    :warnings="table.warnings"
    :fixed="!source"
    @fix="opening.reload($event)"
  />
</template>

<style scoped>
section.notes {
  max-height: 22vh;
  padding: 8px 16px;
  border-bottom: 1px solid var(--line);
  outline-offset: -2px;
}
</style>
