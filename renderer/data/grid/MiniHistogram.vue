<script setup lang="ts">
import { computed } from 'vue'

const { counts } = defineProps<{ counts: number[]; apart: boolean }>()
const tallest = computed(() => Math.max(...counts))
</script>

<template>
  <div class="bars" :class="{ apart }" aria-hidden="true">
    <i
      v-for="(count, at) in counts"
      :key="at"
      :style="{ height: count ? `max(1.5px, ${(100 * count) / tallest}%)` : 0 }"
    />
  </div>
</template>

<style scoped>
.bars {
  display: flex;
  gap: 1px;
  align-items: end;
  color: var(--accent);

  &.apart {
    gap: 2px;
    color: light-dark(#1b8f6f, #4fcfa9);
  }
}

i {
  flex: 1;
  max-width: 25%;
  border-radius: 1.5px 1.5px 0 0;
  background: currentColor;
  opacity: 0.55;
}
</style>
