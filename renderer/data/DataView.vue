<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import ColumnPanel from './ColumnPanel.vue'
import DataHeader from './DataHeader.vue'
import DataToolbar from './DataToolbar.vue'
import FormulaDialog, { type FormulaTask } from './FormulaDialog.vue'
import DataGrid from './grid/DataGrid.vue'
import { gridCommands } from './grid/grid-commands'
import { Selection } from './grid/selection'
import ViewNotes from './ViewNotes.vue'

const { table } = defineProps<{ table: OpenTable }>()

const grid = useTemplateRef('grid')
const panel = useTemplateRef('panel')
const showsPanel = shallowRef(false)
const task = shallowRef<FormulaTask>()
const selection = new Selection(() => ({ rows: table.allRows, columns: table.columns.length }))
const column = computed(() => Math.min(selection.active.value.column, table.columns.length - 1))
const commands = computed(() => gridCommands(table, selection, openPanel))

async function openPanel(): Promise<void> {
  showsPanel.value = true
  await nextTick()
  // After a menu that closes has given the focus back.
  setTimeout(() => panel.value?.focus())
}

const focusGrid = (): void => grid.value?.focus()
watch([task, showsPanel], ([open, shown], [, was]) => !open && (was || !shown) && focusGrid(), { flush: 'post' })
</script>

<template>
  <div class="data">
    <DataHeader :table />
    <DataToolbar v-model:panel="showsPanel" :table :commands @formula="task = $event" @done="focusGrid" />
    <ViewNotes :table @edit-filter="task = { kind: 'filter' }" />
    <div class="sheet">
      <DataGrid
        ref="grid"
        :table
        :selection
        :commands
        @open-column="openPanel"
        @open-formula="task = { kind: 'setFormula', column }"
      />
      <ColumnPanel
        v-if="showsPanel"
        ref="panel"
        :key="column"
        :table
        :at="column"
        @open-formula="task = { kind: 'setFormula', column }"
        @close="showsPanel = false"
        @done="focusGrid"
      />
    </div>
    <FormulaDialog v-if="task" :task :table @close="task = undefined" />
  </div>
</template>

<style scoped>
.data {
  display: flex;
  flex-direction: column;
  background: var(--surface);
}

.sheet {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
