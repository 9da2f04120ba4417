<script setup lang="ts">
import './echarts'
import { computedAsync, usePreferredDark } from '@vueuse/core'
import { computed, markRaw, shallowRef } from 'vue'
import VChart from 'vue-echarts'
import { lessonForChart } from '@shared/contracts/lessons/catalogue'
import { DARK_CHARTS, LIGHT_CHARTS } from '@shared/report/charts/theme'
import type { Chart } from '@shared/report/report'
import ChartExport from '../export/ChartExport.vue'
import WhyLink from '../lessons/WhyLink.vue'
import { useNotices } from '../shell/notices-store'
import { nextTask } from '../ui/next-task'
import BlockCard from './BlockCard.vue'

const REPLACE_WHOLE = { notMerge: true }

const { chart } = defineProps<{ chart: Chart; current: boolean }>()

const dark = usePreferredDark()
const drawing = shallowRef(true)
// ECharts draws at once, in tens of milliseconds, so the charts of a page take turns.
const option = computedAsync(
  async () => {
    const next = markRaw(chart.option(dark.value ? DARK_CHARTS : LIGHT_CHARTS))
    await nextTask()
    return next
  },
  undefined,
  { evaluating: drawing, onError: (error) => useNotices().showFault(error) },
)
const height = computed(() => (chart.height ? `${chart.height}px` : chart.half ? '290px' : 'clamp(300px, 45vh, 440px)'))
</script>

<template>
  <BlockCard :title="chart.title" :caption="chart.caption">
    <template #actions>
      <WhyLink class="lesson" :lesson="lessonForChart(chart.id)" />
      <ChartExport :chart :disabled="!current"
    /></template>
    <div :style="{ height }" role="img" :aria-label="chart.title" :aria-busy="drawing">
      <VChart v-if="option" :option :update-options="REPLACE_WHOLE" autoresize />
    </div>
  </BlockCard>
</template>

<style scoped>
.lesson {
  margin: 0 8px;
}
</style>
