<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { ColumnSummary } from '@shared/contracts/table'

defineProps<{ column: ColumnSummary; chosen: boolean; active: boolean; multiple?: boolean }>()
</script>

<template>
  <div class="option" :class="{ active }" role="option" :aria-selected="chosen" :aria-label="column.name">
    <span class="mark" :class="{ box: multiple, chosen }"><Check v-if="chosen" /></span>
    <span class="truncate" :title="column.name">{{ column.name }}</span>
    <span class="hint">{{ column.identifier ? 'ID' : column.type }}</span>
  </div>
</template>

<style scoped>
.option {
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr) auto;
  gap: 8px;
  align-items: center;
  padding: 0 8px;
  border-radius: var(--radius);
  cursor: pointer;

  &.active {
    background: var(--hover);
  }
}

.mark {
  display: grid;
  place-content: center;
  height: 16px;
  color: var(--accent);

  .lucide {
    width: 13px;
    stroke-width: 3;
  }

  &.box {
    border: 1px solid var(--line-strong);
    border-radius: 4px;
  }

  &.box.chosen {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
}
</style>
