<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { useDropZone } from '@vueuse/core'
import { pathOfDrop } from '../api'
import { useOpening } from './opening-store'

const opening = useOpening()
const { isOverDropZone } = useDropZone(document.body, {
  checkValidity: (items) => [...items].some(({ kind }) => kind === 'file'),
  async onDrop(files) {
    if (files) await opening.openFile(await pathOfDrop(files[0]))
  },
})
</script>

<template>
  <div v-if="isOverDropZone" class="drop"><FileUp />Drop the file to open it</div>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 40;
  inset: 10px;
  display: grid;
  gap: 12px;
  place-content: center;
  justify-items: center;
  border: 2px dashed var(--accent);
  border-radius: var(--radius-large);
  background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
  color: var(--accent);
  font-size: 18px;
  font-weight: 600;
  pointer-events: none;

  .lucide {
    width: 40px;
    height: 40px;
  }
}
</style>
