<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue'

const ICONS = { info: Info, warning: TriangleAlert, danger: CircleAlert }

defineProps<{ tone: keyof typeof ICONS; message: string }>()
</script>

<template>
  <div class="message" :class="tone" :role="tone === 'danger' ? 'alert' : 'status'">
    <component :is="ICONS[tone]" />
    <p>{{ message }} <slot name="after" /></p>
    <div v-if="$slots.default" class="actions"><slot /></div>
  </div>
</template>

<style scoped>
.message {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 8px 10px;
  padding: 9px 12px;
  border-radius: var(--radius);
  background: var(--soft);

  > .lucide {
    margin-top: 1px;
    color: var(--tone);
  }
}

p {
  overflow-wrap: anywhere;
  user-select: text;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  grid-column: 2;
  gap: 6px;
}

.info {
  --tone: var(--accent);
  --soft: var(--accent-soft);
}

.warning {
  --tone: var(--warning);
  --soft: var(--warning-soft);
}

.danger {
  --tone: var(--danger);
  --soft: var(--danger-soft);
}
</style>
