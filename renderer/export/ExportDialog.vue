<script setup lang="ts">
import { computed, watch } from 'vue'
import { useNotices } from '../shell/notices-store'
import ModalDialog from '../ui/ModalDialog.vue'

const { hint = '', fault = undefined } = defineProps<{ title: string; hint?: string; fault?: string }>()
defineEmits<{ close: [] }>()

// The dialog covers the window's notices, so it repeats them.
const notices = useNotices()
watch(() => hint, notices.dismiss, { immediate: true })
const status = computed(() =>
  fault ? { tone: 'danger', message: fault } : (notices.notice ?? { tone: 'info', message: hint }),
)
</script>

<template>
  <ModalDialog :title @cancel="$emit('close')">
    <slot />
    <template #buttons>
      <p class="hint" :class="status.tone" role="status">{{ status.message }}</p>
      <button class="button" @click="$emit('close')">Close</button>
      <slot name="buttons" />
    </template>
  </ModalDialog>
</template>

<style scoped>
p {
  flex: 1;
}

.danger {
  color: var(--danger);
}
</style>
