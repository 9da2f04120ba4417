<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { enlarged } from '@shared/report/lessons/enlarge'
import type { Chart } from '@shared/report/report'
import ChartBlock from '../results/ChartBlock.vue'

const {
  charts,
  widths = [],
  scale,
} = defineProps<{ charts: Chart[]; widths?: number[]; scale: number; current: boolean }>()

const frame = useTemplateRef('frame')
const shown = computed(() => (scale > 1 ? charts.map((chart) => enlarged(chart, scale)) : charts))
const columns = computed(() => charts.map((_, index) => `minmax(0, ${widths[index] ?? 1}fr)`).join(' '))
</script>

<template>
  <div ref="frame" class="charts" :class="{ bare: scale > 1 }" :style="{ gridTemplateColumns: columns }">
    <ChartBlock v-for="(chart, index) in shown" :key="index" class="chart" :chart :current />
    <slot :frame />
  </div>
</template>

<style scoped>
.charts {
  position: relative;
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  gap: 12px;
}

.charts > .chart {
  display: flex;
  flex-direction: column;
  padding: 8px 12px 4px;
}

/* The drawing takes whatever height the screen leaves. */
.charts :deep([role='img']) {
  flex: 1 1 0;
  min-height: 0;
  margin: 0 -10px 0 -6px;
}

/* An audience has no use for the export buttons. */
.bare :deep(figure button) {
  display: none;
}
</style>
