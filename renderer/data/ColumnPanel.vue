<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { columnTypeSchema } from '@shared/contracts/table'
import SelectBox from '../ui/SelectBox.vue'
import { COLUMN_TYPES } from './column-types'
import ColumnFacts from './ColumnFacts.vue'
import { useEditing } from './editing-store'

const { table, at } = defineProps<{ table: OpenTable; at: number }>()
const emit = defineEmits<{ close: []; done: []; openFormula: [] }>()

const editing = useEditing()
const nameBox = useTemplateRef('nameBox')
const column = computed(() => table.columns[at])
const levels = computed(() => (column.value.levels ?? []).map((level) => ({ value: level, label: level })))

// Held apart from the table, since an edit that ends meanwhile would put the old name back over the typing.
const typed = shallowRef('')
const showName = (): void => void (typed.value = column.value.name)
watch(() => column.value.name, showName, { immediate: true })

async function rename(): Promise<void> {
  if (typed.value === column.value.name) return
  await editing.edit({ kind: 'rename', column: at, name: typed.value }).finally(showName)
}

function revert(): void {
  showName()
  emit('done')
}

defineExpose({ focus: () => (nameBox.value?.focus(), nameBox.value?.select()) })
</script>

<template>
  <aside aria-label="Column details">
    <div class="top">
      <h2 class="overline">Column {{ at + 1 }}</h2>
      <button class="button quiet small" aria-label="Close the column details" @click="emit('close')"><X /></button>
    </div>
    <label class="label" for="column-name">Name</label>
    <input
      id="column-name"
      ref="nameBox"
      v-model="typed"
      class="input"
      @change="rename"
      @keydown.enter.prevent="emit('done')"
      @keydown.esc="revert"
    />
    <span id="column-type" class="label">Type</span>
    <div class="types" role="group" aria-labelledby="column-type">
      <button
        v-for="type in columnTypeSchema.options"
        :key="type"
        class="button small"
        :aria-pressed="type === column.type"
        @click="editing.edit({ kind: 'retype', column: at, type })"
      >
        <component :is="COLUMN_TYPES[type].icon" />{{ COLUMN_TYPES[type].label }}
      </button>
    </div>
    <template v-if="levels.length > 1">
      <label class="label" for="column-baseline">Baseline level</label>
      <SelectBox
        id="column-baseline"
        :options="levels"
        :model-value="levels[0].value"
        @update:model-value="editing.edit({ kind: 'baseline', column: at, level: String($event) })"
      />
      <p class="hint">Models compare the other levels with this one.</p>
    </template>
    <template v-if="column.formula">
      <span class="label">Formula</span>
      <code>{{ column.formula }}</code>
      <button class="button small" @click="emit('openFormula')">Edit the formula</button>
    </template>
    <ColumnFacts :column :table />
  </aside>
</template>

<style scoped>
aside {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
  align-content: start;
  width: 268px;
  padding: 8px 16px 16px;
  overflow-y: auto;
  border-left: 1px solid var(--line);
}

.top {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin: 0 -8px -10px 0;
}

.label {
  margin-top: 9px;
}

.types {
  display: flex;
  gap: 4px;

  .button {
    flex: auto;
    gap: 4px;
    min-height: 30px;
    padding: 0;
  }
}

code {
  padding: 7px 10px;
  border-radius: var(--radius);
  background: var(--canvas);
  font: var(--text-small) / 1.5 var(--font-code);
  overflow-wrap: anywhere;
}
</style>
