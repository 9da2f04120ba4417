<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'

/** Begun by typing over a cell, the arrows enter it and move on. Begun with F2, they move the caret. */
const { typedOver } = defineProps<{ label: string; typedOver: boolean }>()
const text = defineModel<string>({ required: true })
const emit = defineEmits<{ enter: [key?: KeyboardEvent]; cancel: [] }>()

const box = useTemplateRef('box')
onMounted(() => box.value?.focus())

function onKey(event: KeyboardEvent): void {
  const { key } = event
  if (event.isComposing) return
  if (key === 'Escape') emit('cancel')
  else if (/^(Enter|Tab|ArrowUp|ArrowDown)$/.test(key) || (typedOver && key.startsWith('Arrow'))) emit('enter', event)
  else return
  event.preventDefault()
}

/** Turning to another window leaves the cell open. */
function onBlur(): void {
  if (document.activeElement !== box.value) emit('enter')
}
</script>

<template>
  <input ref="box" v-model="text" :aria-label="label" @keydown="onKey" @blur="onBlur" />
</template>

<style scoped>
input {
  position: absolute;
  padding: 0 9px;
  border: 2px solid var(--accent);
  outline: 0;
  background: var(--surface);
  box-shadow: var(--shadow-raised);
  font-variant-numeric: tabular-nums;
}
</style>
