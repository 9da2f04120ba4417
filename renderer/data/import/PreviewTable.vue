<script setup lang="ts">
import { computed } from 'vue'
import type { ImportPreview } from '@shared/contracts/import'
import type { ColumnType } from '@shared/contracts/table'
import SelectBox from '../../ui/SelectBox.vue'
import { cellText, TYPE_OPTIONS } from '../column-types'

const MOST_CELLS = 1200

const { preview } = defineProps<{ preview: ImportPreview }>()
const emit = defineEmits<{ retype: [name: string, type: ColumnType] }>()

const rows = computed(() => preview.rows.slice(0, MOST_CELLS / preview.columns.length))
</script>

<template>
  <section class="preview" aria-label="Preview" tabindex="0">
    <table>
      <thead>
        <tr>
          <th v-for="{ name, type } in preview.columns" :key="name" scope="col">
            <div class="truncate" :title="name">{{ name }}</div>
            <SelectBox
              :aria-label="`Type of ${name}`"
              :options="TYPE_OPTIONS"
              :model-value="type"
              @update:model-value="emit('retype', name, $event as ColumnType)"
            />
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(cells, row) in rows" :key="row">
          <td
            v-for="(cell, at) in cells"
            :key="at"
            class="truncate"
            :class="[preview.columns[at].type, { missing: cell === null }]"
          >
            {{ cellText(cell) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.preview {
  flex: 1;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

table {
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}

th,
td {
  min-width: 120px;
  max-width: 240px;
  padding: 4px 10px;
  border: solid var(--line);
  border-width: 0 1px 1px 0;
  text-align: left;
}

th {
  position: sticky;
  top: 0;
  padding-block: 7px 8px;
  background: var(--canvas);
  font-weight: 600;

  select {
    height: 26px;
    margin-top: 4px;
    padding-inline: 8px;
    font-size: var(--text-small);
    font-weight: 400;
  }
}

.number {
  text-align: right;
}

.missing {
  color: var(--muted);
  font-style: italic;
}
</style>
