<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { computed } from 'vue'
import { grouped } from '@shared/contracts/wording'
import type { Chart } from '@shared/report/report'
import { copyChart, drawingUrl, pixelsOf, saveChart } from './chart-files'
import ExportDialog from './ExportDialog.vue'
import { output, useFigureSettings } from './figure-settings'
import FigureFields from './FigureFields.vue'

const { chart } = defineProps<{ chart: Chart }>()
const emit = defineEmits<{ close: [] }>()

const { settings, fault, draw, preview } = useFigureSettings(chart)

const detail = computed(() =>
  output.format === 'png'
    ? `${pixelsOf(preview.value, output.dpi).map(grouped).join(' × ')} pixels`
    : 'Sharp at any size, with its text kept as text',
)

async function save(): Promise<void> {
  if (!fault.value && (await saveChart(chart, draw(), output.format, output.dpi))) emit('close')
}
</script>

<template>
  <ExportDialog title="Export the chart" @close="emit('close')">
    <form @submit.prevent="save">
      <div class="preview">
        <img :src="drawingUrl(preview)" alt="Preview" :style="{ '--shape': preview.width / preview.height }" />
      </div>
      <FigureFields :model-value="settings" :automatic-height="preview.height" class="settings" />
      <div class="foot">
        <p class="hint" :class="{ fault }" role="status">{{ fault ?? detail }}</p>
        <button type="button" class="button" :disabled="!!fault" @click="copyChart(draw(), output.dpi)">
          <Copy />Copy
        </button>
        <button class="button primary" :disabled="!!fault"><Download />Save {{ output.format.toUpperCase() }}…</button>
      </div>
    </form>
  </ExportDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 310px;
  width: min(1060px, 100vw - 50px);
}

.preview {
  display: grid;
  place-items: center;
  min-height: min(500px, 100vh - 160px);
  padding: 24px;
  background: var(--canvas);
  container-type: size;
}

img {
  width: min(100cqw, 100cqh * var(--shape));
  box-shadow: var(--shadow-raised);
}

.settings {
  padding: 16px 18px;
  border-left: 1px solid var(--line);
}

.foot {
  display: flex;
  grid-column: 1 / -1;
  gap: 8px;
  align-items: center;
  padding: 12px 18px;
  border-top: 1px solid var(--line);

  p {
    flex: 1;
  }
}

.fault {
  color: var(--danger);
}
</style>
