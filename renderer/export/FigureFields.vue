<script setup lang="ts">
import SelectBox from '../ui/SelectBox.vue'
import { CHART_FORMATS } from './chart-files'
import { CM_PER_UNIT, output, PRESETS, type FigureChoices } from './figure-settings'
import LengthInput from './LengthInput.vue'

const UNITS = Object.keys(CM_PER_UNIT).map((unit) => ({ value: unit, label: unit }))
const RESOLUTIONS = [96, 150, 300, 600, 1200].map((dpi) => ({ value: dpi, label: `${dpi} DPI` }))

const settings = defineModel<FigureChoices>({ required: true })
defineProps<{ automaticHeight?: number }>()
</script>

<template>
  <div class="fields">
    <label>Title<input v-model="settings.title" class="input" placeholder="None" maxlength="300" /></label>
    <label>Horizontal axis<input v-model="settings.x" class="input" placeholder="None" maxlength="300" /></label>
    <label>Vertical axis<input v-model="settings.y" class="input" placeholder="None" maxlength="300" /></label>
    <div class="size">
      <label>Width<LengthInput v-model="settings.width" /></label>
      <label>Height<LengthInput v-model="settings.height" :automatic="automaticHeight" /></label>
      <label>Unit<SelectBox v-model="output.unit" :options="UNITS" aria-label="Unit" /></label>
      <button
        v-for="{ label, width, height } in PRESETS"
        :key="label"
        type="button"
        class="button small"
        :aria-pressed="settings.width === width && settings.height === height"
        @click="Object.assign(settings, { width, height })"
      >
        {{ label }}
      </button>
    </div>
    <div class="size" role="group" aria-label="Format">
      <span class="heading">Format</span>
      <button
        v-for="format in CHART_FORMATS"
        :key="format"
        type="button"
        class="button"
        :aria-pressed="output.format === format"
        @click="output.format = format"
      >
        {{ format.toUpperCase() }}
      </button>
    </div>
    <label>
      Resolution
      <SelectBox
        v-model="output.dpi"
        :options="RESOLUTIONS"
        aria-label="Resolution"
        :disabled="output.format !== 'png'"
      />
    </label>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  gap: 12px;
  align-content: start;
}

label,
.heading {
  display: grid;
  gap: 4px;
  font-size: var(--text-small);
  font-weight: 600;
}

.heading {
  grid-column: 1 / -1;
  margin-bottom: -2px;
}

.input {
  font-size: var(--text-body);
  font-weight: 400;

  &:disabled {
    opacity: 0.45;
  }
}

.size {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6px;
}
</style>
