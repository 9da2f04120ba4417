<script setup lang="ts">
import { ArrowUpDown, Funnel, Keyboard } from '@lucide/vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { counted, grouped, quoted } from '@shared/contracts/wording'
import { useEditing } from './editing-store'

defineProps<{ table: OpenTable }>()
const emit = defineEmits<{ editFilter: [] }>()

const editing = useEditing()
</script>

<template>
  <div v-if="table.allRows === 0" class="note first-steps" role="status">
    <Keyboard />
    <p class="truncate">
      Type in the cells, or paste a table with its column names. Double-click a heading to rename it.
    </p>
  </div>
  <div v-if="table.filter" class="note" role="status">
    <Funnel />
    <code class="truncate">{{ table.filter }}</code>
    <p class="truncate">
      Analyses use {{ grouped(table.rows) }} of {{ counted(table.allRows, 'row') }}, numbered here as in the results.
    </p>
    <button class="button small" @click="emit('editFilter')">Edit the filter</button>
    <button class="button small" @click="editing.edit({ kind: 'filter' })">Remove the filter</button>
  </div>
  <div v-if="table.sort" class="note" role="status">
    <ArrowUpDown />
    <p class="truncate">
      Sorted by {{ quoted(table.columns[table.sort.column].name) }} for viewing. Analyses keep the original order.
    </p>
    <button class="button small" @click="editing.edit({ kind: 'sort' })">Remove the sort</button>
  </div>
</template>

<style scoped>
.note {
  display: flex;
  flex: none;
  gap: 8px;
  align-items: center;
  padding: 5px 16px 5px 18px;
  border-bottom: 1px solid var(--line);
  background: var(--accent-soft);

  > .lucide {
    width: 14px;
    color: var(--accent);
  }
}

/* Below the grid, which would otherwise jump when the first cell is entered. */
.first-steps {
  order: 1;
}

code {
  max-width: 40%;
  padding: 2px 7px;
  border-radius: 5px;
  background: var(--surface);
  font: var(--text-small) / 1.5 var(--font-code);
}

p {
  flex: 1;
}
</style>
