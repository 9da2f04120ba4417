<script setup lang="ts">
import { DARK_CHARTS, LIGHT_CHARTS } from '@shared/report/charts/theme'
import { paletteOf, type Hue, type Scene } from '@shared/report/lessons/page'

defineProps<{ scene: Scene; busy: boolean }>()

const colourOf = (hue?: Hue): string | undefined =>
  hue && `light-dark(${paletteOf(LIGHT_CHARTS)[hue]}, ${paletteOf(DARK_CHARTS)[hue]})`
</script>

<template>
  <div class="findings card" role="group" aria-label="Findings">
    <p role="status" :aria-busy="busy">{{ scene.finding }}</p>
    <dl>
      <div v-for="({ label, value, hue }, index) in scene.figures" :key="index" :style="{ borderColor: colourOf(hue) }">
        <dt class="hint">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.findings {
  display: flex;
  gap: 2em;
  align-items: center;
  padding: 9px 16px;
  user-select: text;
}

p {
  flex: 1;
  font-size: 1.08em;
  font-weight: 500;
  line-height: 1.35;
  overflow-wrap: anywhere;
}

dl {
  display: flex;
  gap: 1.3em;
  margin: 0;
  line-height: 1.25;
  white-space: nowrap;

  div {
    min-width: 5.4em;
    padding-left: 0.7em;
    border-left: 3px solid var(--line-strong);
  }
}

dd {
  margin: 0;
  font-size: 1.55em;
  font-variant-numeric: tabular-nums;
  font-weight: 620;
}
</style>
