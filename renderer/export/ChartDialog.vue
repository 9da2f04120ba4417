<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { computed, useId } from 'vue'
import { grouped } from '@shared/contracts/wording'
import type { Chart } from '@shared/report/report'
import { copyChart, drawingUrl, pixelsOf, saveChart } from './chart-files'
import ExportDialog from './ExportDialog.vue'
import { output, useFigureSettings } from './figure-settings'
import FigureFields from './FigureFields.vue'

const { chart } = defineProps<{ chart: Chart }>()
const emit = defineEmits<{ close: [] }>()

const { settings, fault, draw, preview } = useFigureSettings(chart)

const form = useId()
const hint = computed(() =>
  output.format === 'png'
    ? `${pixelsOf(preview.value, output.dpi).map(grouped).join(' × ')} pixels`
    : 'Sharp at any size, with its text kept as text',
)

async function save(): Promise<void> {
  if (!fault.value && (await saveChart(chart, draw(), output.format, output.dpi))) emit('close')
}
</script>

<template>
  <ExportDialog title="Export the chart" :hint :fault style="--dialog-width: 1060px" @close="emit('close')">
    <form :id="form" @submit.prevent="save">
      <div class="preview">
        <img :src="drawingUrl(preview)" alt="Preview" :style="{ '--shape': preview.width / preview.height }" />
      </div>
      <FigureFields :model-value="settings" :automatic-height="preview.height" />
    </form>
    <template #buttons>
      <button class="button" :disabled="!!fault" @click="copyChart(draw(), output.dpi)"><Copy />Copy</button>
      <button :form class="button primary" :disabled="!!fault">
        <Download />Save {{ output.format.toUpperCase() }}…
      </button>
    </template>
  </ExportDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  gap: 20px;
}

.preview {
  display: grid;
  place-items: center;
  min-height: min(490px, 100vh - 180px);
  padding: 22px;
  border-radius: var(--radius-large);
  background: var(--canvas);
  container-type: size;
}

img {
  width: min(100cqw, 100cqh * var(--shape));
  box-shadow: var(--shadow-raised);
}
</style>
