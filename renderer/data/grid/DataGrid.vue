<script setup lang="ts">
import { ContextMenuContent, ContextMenuRoot, ContextMenuTrigger } from 'reka-ui'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { useNotices } from '../../shell/notices-store'
import { useEditing } from '../editing-store'
import { blockAt, CellEntry } from './cell-entry'
import CellEditor from './CellEditor.vue'
import CommandItems from './CommandItems.vue'
import type { GridCommands } from './grid-commands'
import { GridData } from './grid-data'
import { useGridInput } from './grid-input'
import { GridLayout, HEADING_HEIGHT, ROW_HEIGHT } from './grid-layout'
import { useGridPointer } from './grid-pointer'
import { useGridScrolling } from './grid-scrolling'
import GridRow from './GridRow.vue'
import HeadingRow from './HeadingRow.vue'
import type { Selection } from './selection'

const { table, selection, commands } = defineProps<{ table: OpenTable; selection: Selection; commands: GridCommands }>()
const emit = defineEmits<{ openColumn: []; openFormula: [] }>()

const editing = useEditing()
const scroller = useTemplateRef('scroller')
const surface = useTemplateRef('surface')
const layout = new GridLayout(() => table, scroller)
const data = new GridData(() => table)
const entry = new CellEntry(() => table, data)
useGridScrolling(scroller, layout)
const hitOf = useGridPointer(surface, layout, selection)
const moveOn = useGridInput({ scroller, layout, selection, commands: () => commands, begin })

const focus = (): void => scroller.value?.focus()
const activeId = computed(() => {
  const { row, column } = selection.active.value
  return layout.rows.value.includes(row) && layout.columns.value.includes(column) ? `cell-${row}-${column}` : undefined
})

function begin(typed?: string): void {
  layout.reveal(selection.active.value)
  if (!editing.pending) selection.select(selection.active.value, selection.far.value)
  const place = selection.from(false, true)
  if (table.columns.at(place.column)?.formula === undefined) return entry.begin(place, typed)
  // Keys that were meant for a cell must not end up in its formula.
  const action = { label: 'Edit the formula', run: () => emit('openFormula') }
  if (typed === undefined) action.run()
  else useNotices().showInfo('This column is computed, so its cells cannot be typed in.', action)
}

async function enter(key?: KeyboardEvent): Promise<void> {
  const fills = key?.key === 'Enter' && (key.ctrlKey || key.metaKey)
  const entered = entry.enter(fills ? selection.block.value : undefined)
  if (key && !fills) moveOn(key)
  if (document.activeElement?.matches('body, .frame > input')) focus()
  await entered
}

function onDoubleClick(event: MouseEvent): void {
  const { onHeading, onNumber } = hitOf(event)
  if (!onNumber) (onHeading ? () => emit('openColumn') : begin)()
}

watch(
  () => editing.touched,
  (block) => {
    if (block) selection.selectBlock(block)
    layout.reveal(selection.active.value)
  },
  { flush: 'post' },
)
// The column details take room from the grid, and must not hide their own column.
watch(layout.view.width, () => layout.reveal({ column: selection.active.value.column }), { flush: 'post' })
onMounted(focus)
defineExpose({ focus })
</script>

<template>
  <ContextMenuRoot :modal="false">
    <ContextMenuTrigger as-child
      ><div
        class="frame"
        :style="{
          '--row-height': `${ROW_HEIGHT}px`,
          '--heading-height': `${HEADING_HEIGHT}px`,
          '--margin': `${layout.margin.value}px`,
        }"
      >
        <div
          ref="scroller"
          role="grid"
          tabindex="0"
          aria-label="Data"
          aria-multiselectable="true"
          :aria-rowcount="layout.rowCount + 1"
          :aria-colcount="table.columns.length + 2"
          :aria-activedescendant="activeId"
          :aria-busy="editing.pending > 0"
        >
          <div :style="{ width: `${layout.across.extent.value}px`, height: `${layout.down.extent.value}px` }">
            <div
              ref="surface"
              class="surface"
              :style="{ width: `${layout.view.width.value}px`, height: `${layout.view.height.value}px` }"
              @dblclick="onDoubleClick"
            >
              <HeadingRow
                :table
                :data
                :layout
                :selection
                @add="editing.edit({ kind: 'insertColumns', columns: { start: table.columns.length, count: 1 } })"
              />
              <GridRow
                v-for="row in layout.rows.value"
                :key="row"
                :row
                :table
                :data
                :layout
                :selection
                :style="{ top: `${layout.top(row)}px` }"
              />
              <div class="range" :style="layout.boxOf(selection.block.value)" />
              <div class="active" :style="layout.boxOf(blockAt(selection.active.value))" />
            </div>
          </div>
        </div>
        <CellEditor
          v-if="entry.open.value"
          v-model="entry.text.value"
          :label="entry.label"
          :typed-over="entry.open.value.before === undefined"
          :style="layout.boxOf(blockAt(selection.active.value))"
          @enter="enter"
          @cancel="(entry.cancel(), focus())"
        /></div
    ></ContextMenuTrigger>
    <ContextMenuContent class="popup menu" :collision-padding="8">
      <CommandItems :groups="[commands.clipboard, commands.rows, commands.columns, commands.sorting]" />
    </ContextMenuContent>
  </ContextMenuRoot>
</template>

<style scoped src="./data-grid.css"></style>
