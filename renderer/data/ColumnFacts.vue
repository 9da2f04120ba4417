<script setup lang="ts">
import { computed } from 'vue'
import type { GridColumn, OpenTable } from '@shared/contracts/ipc/table'
import { grouped } from '@shared/contracts/wording'
import { formatNumber } from '@shared/report/format'
import { cellText } from './column-types'

const { column, table } = defineProps<{ column: GridColumn; table: OpenTable }>()

const facts = computed(() => {
  const { missing, levelCount, mean, min, max } = column
  return Object.entries({
    Values: grouped(table.rows - missing),
    Missing: grouped(missing),
    Levels: levelCount !== undefined && grouped(levelCount),
    Mean: mean !== null && formatNumber(mean, 5),
    Minimum: min !== null && cellText(min),
    Maximum: max !== null && cellText(max),
  }).filter(([, value]) => value)
})
</script>

<template>
  <h3 class="overline">{{ table.filter ? 'In the filtered rows' : 'Summary' }}</h3>
  <dl>
    <div v-for="[name, value] in facts" :key="name">
      <dt>{{ name }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
h3 {
  margin-top: 18px;
}

dl {
  margin: 0;
}

div {
  display: flex;
  justify-content: space-between;
  padding: 5px 0;
  border-bottom: 1px solid var(--line);
}

dt {
  color: var(--muted);
}

dd {
  margin: 0;
  font-variant-numeric: tabular-nums;
  user-select: text;
}
</style>
