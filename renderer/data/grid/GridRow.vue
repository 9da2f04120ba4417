<script setup lang="ts">
import { Funnel } from '@lucide/vue'
import { computed } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { cellText } from '../column-types'
import type { GridData } from './grid-data'
import type { GridLayout } from './grid-layout'
import { covers, type Selection } from './selection'

const { row, table, data, layout, selection } = defineProps<{
  row: number
  table: OpenTable
  data: GridData
  layout: GridLayout
  selection: Selection
}>()

const number = computed(() => {
  if (row >= table.allRows) return undefined
  return table.sort || table.filter ? data.rowNumber(row, layout.columns.value[0]) : row + 1
})
const selected = computed(() => covers(selection.block.value.rows, row))
const cells = computed(() =>
  layout.columns.value.map((at) => {
    const cell = data.cell(row, at)
    const column = table.columns.at(at)
    return {
      at,
      text: cell === undefined ? '' : cellText(cell),
      classes: [column?.type ?? 'spare', { missing: cell === null, computed: column?.formula && row < table.allRows }],
      style: { left: `${layout.left(at)}px`, width: `${layout.width(at)}px` },
    }
  }),
)
</script>

<template>
  <div role="row" :aria-rowindex="row + 2" :class="{ out: number === null }">
    <div role="rowheader" aria-colindex="1" :class="{ selected }">
      <template v-if="number">{{ number }}</template>
      <Funnel v-else-if="number === null" />
      <span v-if="!number" class="for-screen-readers">{{ number === null ? 'Filtered out' : 'New row' }}</span>
    </div>
    <div
      v-for="{ at, text, classes, style } in cells"
      :id="`cell-${row}-${at}`"
      :key="at"
      role="gridcell"
      class="truncate"
      :class="classes"
      :style
      :aria-colindex="at + 2"
      :aria-selected="selected && covers(selection.block.value.columns, at)"
    >
      {{ text }}
    </div>
  </div>
</template>

<style scoped>
[role='row'] {
  position: absolute;
  width: 100%;
  height: var(--row-height);
  line-height: calc(var(--row-height) - 1px);

  > * {
    position: absolute;
    height: 100%;
    padding: 0 10px;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }
}

[role='rowheader'] {
  z-index: 2;
  display: flex;
  align-items: center;
  justify-content: end;
  width: var(--margin);
  background: var(--canvas);
  color: var(--muted);
  font-size: var(--text-small);
  cursor: default;

  &.selected {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .lucide {
    width: 11px;
    height: 11px;
  }
}

.number {
  text-align: right;
}

.computed {
  background: color-mix(in srgb, var(--accent-soft) 35%, transparent);
}

.missing {
  color: var(--muted);
  font-size: var(--text-small);
  font-style: italic;
}

.out > [role='gridcell'] {
  background: var(--canvas);
  color: var(--muted);
  text-decoration: line-through color-mix(in srgb, var(--muted) 45%, transparent);
}
</style>
