<script setup lang="ts">
import { ArrowDown, ArrowUp, SquareFunction } from '@lucide/vue'
import { computed } from 'vue'
import type { GridColumn } from '@shared/contracts/ipc/table'
import { counted, grouped } from '@shared/contracts/wording'
import { COLUMN_TYPES } from '../column-types'
import MiniHistogram from './MiniHistogram.vue'

const NARROWEST = 64

const { column, width } = defineProps<{
  column: GridColumn
  counts: number[]
  width: number
  sort: 'ascending' | 'descending' | undefined
}>()
const emit = defineEmits<{ resize: [width: number] }>()

const kind = computed(() => (column.levelCount === undefined ? column.type : counted(column.levelCount, 'level')))
let grip: number | undefined

function grab(event: PointerEvent): void {
  ;(event.target as Element).setPointerCapture(event.pointerId)
  grip = event.clientX - width
}

function drag({ clientX }: PointerEvent): void {
  if (grip !== undefined) emit('resize', Math.max(NARROWEST, Math.round(clientX - grip)))
}
</script>

<template>
  <div
    role="columnheader"
    :aria-sort="sort"
    :title="column.formula ? `${column.name} = ${column.formula}` : column.name"
  >
    <div class="name">
      <component :is="column.formula ? SquareFunction : COLUMN_TYPES[column.type].icon" />
      <span class="truncate">{{ column.name }}</span>
      <component :is="sort === 'ascending' ? ArrowUp : ArrowDown" v-if="sort" class="sort" />
    </div>
    <div class="hint truncate">
      {{ kind
      }}<template v-if="column.missing"
        >, <span class="gaps">{{ grouped(column.missing) }} missing</span></template
      >
    </div>
    <MiniHistogram :counts :apart="column.type === 'category'" />
    <div class="grip" @pointerdown="grab" @pointermove="drag" @lostpointercapture="grip = undefined" @mousedown.stop />
  </div>
</template>

<style scoped>
[role='columnheader'] {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  padding: 7px 10px 6px;
  line-height: 1.35;
}

.name {
  display: flex;
  gap: 5px;
  align-items: center;
  font-weight: 600;

  .lucide {
    width: 13px;
    height: 13px;
    color: var(--muted);
    stroke-width: 2;
  }

  .sort {
    margin-left: auto;
    color: var(--accent);
  }
}

.hint {
  margin-bottom: 5px;
  font-size: 11.5px;
  font-variant-numeric: normal;
}

.gaps {
  color: var(--warning);
}

.grip {
  position: absolute;
  inset: 0 -1px 0 auto;
  width: 6px;
  cursor: col-resize;

  &:hover {
    border-right: 2px solid var(--accent);
  }
}
</style>
