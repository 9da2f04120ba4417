<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'

const open = defineModel<boolean>({ required: true })
</script>

<template>
  <button type="button" :aria-expanded="open" @click="open = !open"><ChevronRight /><slot /></button>
</template>

<style scoped>
button {
  display: flex;
  gap: 4px;
  align-items: center;
  color: var(--muted);
  font-size: var(--text-small);
  font-weight: 500;

  &:hover {
    color: var(--text);
  }

  .lucide {
    width: 14px;
    margin-left: -3px;
  }

  &[aria-expanded='true'] .lucide {
    rotate: 90deg;
  }
}
</style>
