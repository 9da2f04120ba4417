<script setup lang="ts">
import type { ExampleId } from '@shared/contracts/examples'

defineProps<{ id: ExampleId }>()

const BARS = Array.from({ length: 21 }, (_, i) => ({
  x: 26 + 9 * i,
  height: 3 + 66 * Math.exp(-((i - 10) ** 2) / 30),
  inTail: Math.abs(i - 10) > 6,
}))

const CLUSTERS = [
  { x: 62, y: 38, colour: 'var(--accent)' },
  { x: 124, y: 68, colour: '#2fb18c' },
  { x: 178, y: 36, colour: '#e8883a' },
]
/** Laid out as the seeds of a sunflower are, which looks scattered without being random. */
const SCATTER = Array.from({ length: 17 }, (_, i) => ({
  x: 8.5 * Math.sqrt(i) * Math.cos(2.4 * i),
  y: 5 * Math.sqrt(i) * Math.sin(2.4 * i),
}))
</script>

<template>
  <svg viewBox="0 0 240 100" aria-hidden="true" fill="var(--accent)">
    <template v-if="id === 'auto'">
      <path d="M26 10 64 52 102 58 140 57 178 49 214 36V62L178 71 140 77 102 78 64 72 26 32Z" opacity="0.18" />
      <path d="M26 21 64 62 102 68 140 67 178 60 214 49" fill="none" stroke="var(--accent)" stroke-width="2.5" />
      <circle cx="102" cy="68" r="5" fill="#e8883a" />
    </template>
    <template v-else-if="id === 'portfolio'">
      <rect
        v-for="{ x, height, inTail } in BARS"
        :key="x"
        :x
        :y="86 - height"
        width="7.5"
        :height
        rx="1.5"
        :opacity="inTail ? 0.3 : 0.85"
      />
    </template>
    <g v-for="{ x, y, colour } in CLUSTERS" v-else :key="x" :fill="colour" opacity="0.85">
      <circle v-for="dot in SCATTER" :key="dot.x" :cx="x + dot.x" :cy="y + dot.y" r="3" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  border-radius: var(--radius);
  background: var(--canvas);
}
</style>
