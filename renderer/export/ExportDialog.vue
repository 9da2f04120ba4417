<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'

defineOptions({ inheritAttrs: false })
defineProps<{ title: string }>()
defineEmits<{ close: [] }>()
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="export-overlay" />
      <DialogContent class="popup export-dialog" v-bind="$attrs" :aria-describedby="undefined">
        <DialogTitle>{{ title }}</DialogTitle>
        <slot />
        <DialogClose class="button quiet small close" aria-label="Close"><X /></DialogClose>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.export-overlay {
  position: fixed;
  z-index: 24;
  inset: 0;
  background: #0b101866;
}

.popup.export-dialog {
  position: fixed;
  z-index: 25;
  inset: 0;
  width: fit-content;
  max-width: calc(100vw - 48px);
  height: fit-content;
  max-height: calc(100vh - 32px);
  margin: auto;
  overflow: auto;
  outline: 0;

  > h2 {
    padding: 13px 18px;
    border-bottom: 1px solid var(--line);
    font-size: var(--text-large);
  }

  > .close {
    position: absolute;
    top: 11px;
    right: 12px;
  }
}
</style>
