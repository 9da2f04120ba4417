<script setup lang="ts">
import {
  ArrowUpDown,
  ChevronDown,
  Columns3,
  Funnel,
  LoaderCircle,
  PanelRight,
  Redo2,
  Rows3,
  SquareFunction,
  Undo2,
} from '@lucide/vue'
import { DropdownMenuContent, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { useEditing } from './editing-store'
import type { FormulaTask } from './FormulaDialog.vue'
import CommandItems from './grid/CommandItems.vue'
import type { GridCommands } from './grid/grid-commands'

const HISTORY = [
  { kind: 'undo', label: 'Undo', icon: Undo2 },
  { kind: 'redo', label: 'Redo', icon: Redo2 },
] as const
const MENUS = [
  { group: 'rows', label: 'Rows', icon: Rows3 },
  { group: 'columns', label: 'Columns', icon: Columns3 },
  { group: 'sorting', label: 'Sort', icon: ArrowUpDown },
] as const

defineProps<{ table: OpenTable; commands: GridCommands }>()
const panel = defineModel<boolean>('panel', { required: true })
const emit = defineEmits<{ formula: [task: FormulaTask]; done: [] }>()

const editing = useEditing()
</script>

<template>
  <div class="toolbar" role="group" aria-label="Edit the data">
    <button
      v-for="{ kind, label, icon } in HISTORY"
      :key="kind"
      class="button quiet small"
      :aria-label="label"
      :title="`${label} ${table[kind] ?? ''}`"
      :disabled="!table[kind]"
      @mousedown.prevent
      @click="editing.edit({ kind })"
    >
      <component :is="icon" />
    </button>
    <i />
    <DropdownMenuRoot v-for="{ group, label, icon } in MENUS" :key="group" :modal="false">
      <DropdownMenuTrigger class="button quiet small"
        ><component :is="icon" />{{ label }}<ChevronDown
      /></DropdownMenuTrigger>
      <DropdownMenuContent class="popup menu" align="start" :side-offset="4" @close-auto-focus.prevent="emit('done')">
        <CommandItems :groups="[commands[group]]" />
      </DropdownMenuContent>
    </DropdownMenuRoot>
    <i />
    <button class="button quiet small" @click="emit('formula', { kind: 'addComputed' })">
      <SquareFunction />Compute a column
    </button>
    <button class="button quiet small" @click="emit('formula', { kind: 'filter' })"><Funnel />Filter rows</button>
    <span class="busy"><LoaderCircle v-if="editing.pending && !editing.question" /></span>
    <button class="button quiet small" :aria-pressed="panel" @click="panel = !panel">
      <PanelRight />Column details
    </button>
  </div>
</template>

<style scoped>
.toolbar {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  padding: 6px 16px 6px 10px;
  border-bottom: 1px solid var(--line);
}

.toolbar :deep(.button:not([aria-pressed='true'])) {
  color: var(--text);
}

.toolbar .lucide-chevron-down {
  margin-left: -3px;
  color: var(--muted);
}

i {
  width: 1px;
  height: 18px;
  margin: 0 6px;
  background: var(--line);
}

.busy {
  display: flex;
  flex: 1;
  padding-left: 8px;
  color: var(--muted);
  opacity: 0;

  /* Only for an edit that is slow enough to notice. */
  &:has(*) {
    opacity: 1;
    transition: opacity 0.1s 0.25s;
  }
}
</style>
