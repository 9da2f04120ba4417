<script setup lang="ts">
import './echarts'
import { usePreferredDark } from '@vueuse/core'
import { computed, markRaw } from 'vue'
import VChart from 'vue-echarts'
import { imageFormatSchema, type ImageFormat } from '@shared/contracts/ipc/exports'
import { DARK_CHARTS, LIGHT_CHARTS } from '@shared/report/charts/theme'
import type { Chart } from '@shared/report/report'
import { api } from '../api'
import BlockCard from './BlockCard.vue'
import { chartImage } from './chart-image'
import { announceSaved } from './saving'

const REPLACE_WHOLE = { notMerge: true }

const { chart } = defineProps<{ chart: Chart; current: boolean }>()

const dark = usePreferredDark()
const option = computed(() => markRaw(chart.option(dark.value ? DARK_CHARTS : LIGHT_CHARTS)))
const height = computed(() => (chart.height ? `${chart.height}px` : chart.half ? '290px' : 'clamp(300px, 45vh, 440px)'))

function save(format: ImageFormat): Promise<void> {
  return announceSaved(api.saveImage({ name: chart.id, format, bytes: chartImage(chart, format) }))
}
</script>

<template>
  <BlockCard :title="chart.title" :caption="chart.caption" :formats="imageFormatSchema.options" :current @save="save">
    <div :style="{ height }" role="img" :aria-label="chart.title">
      <VChart :option :update-options="REPLACE_WHOLE" autoresize />
    </div>
  </BlockCard>
</template>
