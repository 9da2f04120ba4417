<script setup lang="ts">
import { ref, watch } from 'vue'
import { FILE_TYPES } from '@shared/contracts/ipc/exports'
import { chartData } from '@shared/report/export/chart-data'
import { drawChart } from '@shared/report/export/chart-svg'
import type { Chart } from '@shared/report/report'
import TableBlock from '../results/TableBlock.vue'
import { CHART_FORMATS, copyChart, saveChart, type ChartFormat } from './chart-files'
import ChartDialog from './ChartDialog.vue'
import ExportButtons from './ExportButtons.vue'
import ExportDialog from './ExportDialog.vue'
import type { MenuGroup } from './menu'

const { chart, disabled } = defineProps<{ chart: Chart; disabled: boolean }>()

const dialog = ref<'figure' | 'data'>()
const close = (): void => (dialog.value = undefined)
// A result that goes stale cannot be saved from a dialog that was already open.
watch(() => disabled, close)

const save = (format: ChartFormat): Promise<boolean> => saveChart(chart, drawChart(chart), format)

const groups: MenuGroup[] = [
  {
    title: 'Save as',
    lines: CHART_FORMATS.map((format) => ({ label: `${FILE_TYPES[format]}…`, run: () => save(format) })),
  },
  {
    lines: [
      { label: 'Set the size and labels…', run: () => (dialog.value = 'figure') },
      { label: 'Show the chart’s data', run: () => (dialog.value = 'data') },
    ],
  },
]
</script>

<template>
  <ExportButtons format="PNG" :groups :disabled @copy="copyChart(drawChart(chart))" @save="save('png')" />
  <ChartDialog v-if="dialog === 'figure'" :chart @close="close" />
  <ExportDialog v-else-if="dialog === 'data'" title="The chart’s data" style="--dialog-width: 780px" @close="close">
    <TableBlock :table="chartData(chart)" current />
  </ExportDialog>
</template>
