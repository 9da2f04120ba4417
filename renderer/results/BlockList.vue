<script setup lang="ts">
import type { Block } from '@shared/report/report'
import ChartBlock from './ChartBlock.vue'
import TableBlock from './TableBlock.vue'

defineProps<{ blocks: Block[]; current: boolean }>()
</script>

<template>
  <div class="blocks">
    <template v-for="block in blocks" :key="block.kind === 'paragraph' ? block.text : block.id">
      <ChartBlock v-if="block.kind === 'chart'" :chart="block" :current :class="{ half: block.half }" />
      <TableBlock v-else-if="block.kind === 'table'" :table="block" :current />
      <p v-else>{{ block.text }}</p>
    </template>
  </div>
</template>

<style scoped>
.blocks {
  display: flex;
  flex-wrap: wrap;
  gap: 12px;

  > * {
    flex: 1 1 100%;
    min-width: 0;
  }

  > .half {
    flex-basis: max(320px, 40%);
  }
}

p {
  line-height: 1.55;
  user-select: text;
}
</style>
