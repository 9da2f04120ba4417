<script setup lang="ts">
import { ref, watch } from 'vue'
import { FILE_TYPES } from '@shared/contracts/ipc/exports'
import { chartData } from '@shared/report/export/chart-data'
import { drawChart, type Drawing } from '@shared/report/export/chart-svg'
import type { Chart } from '@shared/report/report'
import TableBlock from '../results/TableBlock.vue'
import { nextTask } from '../ui/next-task'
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

/** Once the menu has closed. */
const draw = (): Promise<Drawing> => nextTask().then(() => drawChart(chart))
const save = async (format: ChartFormat): Promise<boolean> => saveChart(chart, await draw(), format)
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
  <ExportButtons format="PNG" :groups :disabled @copy="draw().then(copyChart)" @save="save('png')" />
  <ChartDialog v-if="dialog === 'figure'" :chart @close="close" />
  <ExportDialog v-else-if="dialog === 'data'" title="The chart’s data" style="--dialog-width: 780px" @close="close">
    <TableBlock :table="chartData(chart)" current />
  </ExportDialog>
</template>
