<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { computed, ref, useId, watch } from 'vue'
import type { ColumnSummary } from '@shared/contracts/table'
import { grouped } from '@shared/contracts/wording'
import ColumnOption from './ColumnOption.vue'

const ROW_HEIGHT = 30

const {
  columns,
  multiple,
  none = '',
} = defineProps<{
  columns: ColumnSummary[]
  multiple?: boolean
  optional?: boolean
  /** What choosing none means. */
  none?: string
}>()
const names = defineModel<string[]>({ required: true })
const emit = defineEmits<{ done: [] }>()

const id = useId()
const search = ref('')
const active = ref(0)
const chosen = computed(() => new Set(names.value))
const matches = computed(() => {
  const wanted = search.value.trim().toLowerCase()
  return columns.filter(({ name }) => name.toLowerCase().includes(wanted))
})
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(matches, { itemHeight: ROW_HEIGHT })

function moveTo(index: number): void {
  active.value = Math.max(0, Math.min(matches.value.length - 1, index))
  scrollTo(Math.max(0, active.value - 4))
}
watch(search, () => moveTo(matches.value.findIndex(({ name }) => name === search.value)))

/** Keeps the order of the table, whatever the order of the clicks. */
function choose(isChosen: (name: string) => boolean): void {
  names.value = columns.map(({ name }) => name).filter(isChosen)
  if (!multiple) emit('done')
}

function pick(picked?: ColumnSummary): void {
  if (picked) choose((name) => (multiple && chosen.value.has(name)) !== (name === picked.name))
}

/** As when predictors are left to the default, IDs are taken only when asked for by name. */
function selectAll(): void {
  const added = new Set(matches.value.filter(({ identifier }) => search.value || !identifier).map(({ name }) => name))
  choose((name) => added.has(name) || chosen.value.has(name))
}
</script>

<template>
  <div class="columns">
    <input
      v-model="search"
      class="input"
      role="combobox"
      aria-label="Search columns"
      aria-expanded="true"
      placeholder="Search"
      :aria-controls="id"
      :aria-activedescendant="matches.length ? `${id}-${active}` : undefined"
      @keydown.down.prevent="moveTo(active + 1)"
      @keydown.up.prevent="moveTo(active - 1)"
      @keydown.enter.prevent="pick(matches[active])"
    />
    <p v-if="matches.length === 0" class="hint none">No column {{ search ? 'matches' : 'suits this setting' }}.</p>
    <div v-bind="containerProps" :id class="list" role="listbox" aria-label="Columns" :aria-multiselectable="multiple">
      <div v-bind="wrapperProps">
        <ColumnOption
          v-for="{ data: column, index } in list"
          :id="`${id}-${index}`"
          :key="column.name"
          :style="{ height: `${ROW_HEIGHT}px` }"
          :column
          :multiple
          :active="index === active"
          :chosen="chosen.has(column.name)"
          @pointermove="active = index"
          @mousedown.prevent
          @click="pick(column)"
        />
      </div>
    </div>
    <div v-if="multiple || optional" class="actions">
      <button v-if="multiple" class="button quiet small" @click="selectAll">Select all</button>
      <button class="button quiet small" @click="choose(() => false)">Clear</button>
      <span v-if="multiple" class="hint truncate">
        {{ names.length || !none ? `${grouped(names.length)} of ${grouped(columns.length)}` : none }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  width: max(260px, var(--reka-popover-trigger-width, 0px));
  padding: 6px;
}

/* The limit must hold before the popup is placed too, or every row would be drawn. */
.list {
  max-height: min(270px, var(--reka-popover-content-available-height, 100vh) - 90px);
}

.none {
  padding: 6px 8px 0;
}

.actions {
  display: flex;
  align-items: center;
  padding: 5px 8px 0 0;
  border-top: 1px solid var(--line);

  span {
    margin-left: auto;
  }
}
</style>
