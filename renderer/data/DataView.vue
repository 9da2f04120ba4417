<script setup lang="ts">
import type { OpenTable } from '@shared/contracts/ipc/table'
import { counted } from '@shared/contracts/wording'
import MessageBox from '../ui/MessageBox.vue'
import ViewHeader from '../ui/ViewHeader.vue'
import DataGrid from './DataGrid.vue'

defineProps<{ table: OpenTable }>()
</script>

<template>
  <div class="data">
    <ViewHeader
      :title="table.name"
      :detail="`${counted(table.rows, 'row')}, ${counted(table.columns.length, 'column')}`"
    />
    <div v-if="table.warnings.length" class="warnings" tabindex="0">
      <MessageBox v-for="{ message } in table.warnings" :key="message" tone="warning" :message />
    </div>
    <DataGrid :key="table.version" :table />
  </div>
</template>

<style scoped>
.data {
  display: flex;
  flex-direction: column;
  background: var(--surface);
}

.warnings {
  display: grid;
  flex: none;
  gap: 6px;
  max-height: 140px;
  padding: 10px 16px;
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
}
</style>
