<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'

defineProps<{ title: string; detail?: string }>()
const emit = defineEmits<{ cancel: [] }>()

const id = useId()
const dialog = useTemplateRef('dialog')
onMounted(() => dialog.value?.showModal())
// Closing gives the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog ref="dialog" class="popup" :aria-labelledby="id" @cancel.prevent="emit('cancel')">
    <div class="top">
      <h2 :id class="truncate">{{ title }}</h2>
      <p v-if="detail" class="hint">{{ detail }}</p>
    </div>
    <slot />
    <div class="buttons"><slot name="buttons" /></div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 14px;
  width: var(--dialog-width, 520px);
  padding: 18px 20px;
  overflow: visible;
  color: inherit;

  &::backdrop {
    background: light-dark(#1c243052, #000000a0);
  }
}

.top {
  display: grid;
  gap: 2px;
}

h2 {
  font-size: var(--text-large);
}

.buttons {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: end;
}
</style>
