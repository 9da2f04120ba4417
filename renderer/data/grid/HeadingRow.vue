<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import ColumnHeading from './ColumnHeading.vue'
import type { GridData } from './grid-data'
import type { GridLayout } from './grid-layout'
import { covers, type Selection } from './selection'

defineProps<{ table: OpenTable; data: GridData; layout: GridLayout; selection: Selection }>()
const emit = defineEmits<{ add: [] }>()
</script>

<template>
  <div role="row" aria-rowindex="1">
    <div role="columnheader" aria-colindex="1" class="corner"><span class="for-screen-readers">Row</span></div>
    <template v-for="at in layout.columns.value" :key="at">
      <ColumnHeading
        v-if="at < table.columns.length"
        :column="table.columns[at]"
        :counts="data.histogram(at)"
        :width="layout.width(at)"
        :sort="table.sort?.column === at ? (table.sort.descending ? 'descending' : 'ascending') : undefined"
        :aria-colindex="at + 2"
        :class="{ selected: covers(selection.block.value.columns, at) }"
        :style="{ left: `${layout.left(at)}px`, width: `${layout.width(at)}px` }"
        @resize="layout.widths.set(table.columns[at].name, $event)"
      />
      <div
        v-else
        role="columnheader"
        class="spare hint"
        :aria-colindex="at + 2"
        :style="{ left: `${layout.left(at)}px`, width: `${layout.width(at)}px` }"
        @click="emit('add')"
      >
        <Plus />New column
      </div>
    </template>
  </div>
</template>

<style scoped>
[role='row'] {
  position: absolute;
  z-index: 3;
  width: 100%;
  height: var(--heading-height);
  background: var(--canvas);
  box-shadow: inset 0 -1px var(--line-strong);
  cursor: default;

  > * {
    position: absolute;
    height: calc(100% - 1px);
    border-right: 1px solid var(--line);
  }
}

.corner {
  z-index: 1;
  width: var(--margin);
  background: var(--canvas);
}

.selected {
  background: var(--accent-soft);
}

.spare {
  display: flex;
  gap: 5px;
  align-items: center;
  justify-content: center;
  cursor: pointer;

  &:hover {
    color: var(--accent);
  }
}
</style>
