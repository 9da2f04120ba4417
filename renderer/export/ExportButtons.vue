<script setup lang="ts">
import { Copy, Download, Ellipsis } from '@lucide/vue'
import ExportMenu from './ExportMenu.vue'
import type { MenuGroup } from './menu'

defineProps<{ format: string; groups: MenuGroup[]; disabled: boolean }>()
defineEmits<{ copy: []; save: [] }>()
</script>

<template>
  <button class="button quiet small" aria-label="Copy" title="Copy" :disabled @click="$emit('copy')"><Copy /></button>
  <button class="button quiet small" :aria-label="`Save as ${format}`" :disabled @click="$emit('save')">
    <Download />{{ format }}
  </button>
  <ExportMenu :groups class="quiet" aria-label="More ways to export" title="More ways to export" :disabled>
    <Ellipsis />
  </ExportMenu>
</template>
