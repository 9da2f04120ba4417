<script setup lang="ts">
import { computed } from 'vue'
import { grouped } from '@shared/contracts/wording'
import { formatCell, isNumeric } from '@shared/report/format'
import type { ReportTable } from '@shared/report/report'
import TableExport from '../export/TableExport.vue'
import BlockCard from './BlockCard.vue'

/** More would freeze the window while they are laid out. */
const MOST_CELLS = 2000

const { table } = defineProps<{ table: ReportTable; current: boolean }>()

const shown = computed(() => table.rows.slice(0, Math.max(50, MOST_CELLS / table.columns.length)))
const numeric = computed(() => table.columns.map((_, column) => isNumeric(table, column)))
</script>

<template>
  <BlockCard :title="table.title" :caption="table.caption">
    <template #actions><TableExport :table :disabled="!current" /></template>
    <div class="scroller" :style="{ '--columns': table.columns.length }" tabindex="0">
      <table :aria-label="table.title">
        <thead>
          <tr>
            <component
              :is="title ? 'th' : 'td'"
              v-for="({ title }, column) in table.columns"
              :key="column"
              :class="{ numeric: numeric[column] }"
            >
              {{ title }}
            </component>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, index) in shown" :key="index" :class="{ highlighted: table.highlighted?.includes(index) }">
            <td
              v-for="(cell, column) in row"
              :key="column"
              :class="{ numeric: numeric[column], short: String(cell).length < 20 }"
            >
              {{ formatCell(table, column, cell) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="table.rows.length > shown.length" class="hint">
      The first {{ grouped(shown.length) }} of {{ grouped(table.rows.length) }} rows. An export has them all.
    </p>
  </BlockCard>
</template>

<style scoped>
.scroller {
  width: fit-content;
  min-width: min(100%, var(--columns) * 210px);
  max-width: 100%;
  max-height: 440px;
  overflow: auto;
  border-block: 1.5px solid var(--muted);
}

table {
  width: 100%;
  border-spacing: 0;
  user-select: text;
}

th,
td {
  padding: 5px 8px;
  text-align: left;
}

thead tr > * {
  position: sticky;
  top: 0;
  padding-block: 7px;
  border-bottom: 1px solid var(--line-strong);
  background: var(--surface);
  font-size: var(--text-small);
  font-weight: 600;
  vertical-align: bottom;
}

.numeric {
  text-align: right;
}

td.numeric {
  font-variant-numeric: tabular-nums;
}

td.numeric,
td.short {
  white-space: nowrap;
}

tbody tr:hover {
  background: var(--hover);
}

tbody tr.highlighted {
  background: var(--accent-soft);
  font-weight: 600;
}
</style>
