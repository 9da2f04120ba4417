<script setup lang="ts">
import RevoGrid from '@revolist/vue3-datagrid'
import { markRaw, useTemplateRef } from 'vue'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { api } from '../api'
import { gridColumns } from './grid-columns'
import { PageCache } from './page-cache'

const { table } = defineProps<{ table: OpenTable }>()

const frame = useTemplateRef('frame')
const pages = new PageCache(api.readPage, () => void frame.value?.querySelector('revo-grid')?.refresh())
const columns = markRaw(gridColumns(table.columns, pages))
const source = markRaw(new Array<object>(table.rows).fill({}))
const rowHeaders = markRaw({ prop: 'row', size: 36 + 8 * String(table.rows).length })
</script>

<template>
  <div ref="frame" class="frame">
    <RevoGrid
      :columns
      :source
      :row-headers
      :row-size="30"
      theme="compact"
      readonly
      resize
      range
      hide-attribution
      :use-clipboard="false"
    />
  </div>
</template>

<style scoped>
.frame {
  flex: 1;
  min-height: 0;
}

.frame :deep(revo-grid) {
  --revo-grid-font-family: var(--font);
  --revo-grid-font-size: var(--text-body);
  --revo-grid-background: var(--surface);
  --revo-grid-foreground: var(--text);
  --revo-grid-text: var(--text);
  --revo-grid-primary: var(--accent);
  --revo-grid-border: var(--line);
  --revo-grid-divider: var(--line);
  --revo-grid-cell-border: var(--line);
  --revo-grid-cell-vertical-border: var(--line);
  --revo-grid-cell-disabled-bg: transparent;
  --revo-grid-cell-padding: 0 12px;
  --revo-grid-focused-bg: var(--hover);
  --revo-grid-header-bg: var(--canvas);
  --revo-grid-header-border: var(--line);
  --revo-grid-header-color: var(--text);
  --revo-grid-header-focused-bg: var(--accent-soft);
  --revo-grid-header-height: 52px;
  --revo-grid-header-padding: 0 12px;
  --revo-grid-header-text-transform: none;
  --revo-grid-row-headers-bg: var(--canvas);
  --revo-grid-row-headers-color: var(--muted);
  --revo-grid-selection-border: var(--accent);

  height: 100%;
  color-scheme: inherit !important;
  font-variant-numeric: tabular-nums;

  .rgCell.disabled {
    color: inherit;
    opacity: 1;
  }

  .heading {
    display: grid;
    align-content: center;
    height: 52px;
    line-height: 1.35;
  }

  .name {
    font-size: var(--text-body);
    font-weight: 600;
  }

  .hint {
    font-weight: 400;
  }

  .cell {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .number {
    text-align: right;
  }

  .missing {
    color: var(--muted);
    font-style: italic;
  }
}
</style>
