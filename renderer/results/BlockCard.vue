<script setup lang="ts" generic="Format extends string">
import { Download } from '@lucide/vue'

defineProps<{ title: string; caption?: string; formats: readonly Format[]; current: boolean }>()
defineEmits<{ save: [format: Format] }>()
</script>

<template>
  <figure class="card" :aria-label="title">
    <div class="top">
      <h3>{{ title }}</h3>
      <button
        v-for="(format, index) in formats"
        :key="format"
        class="button quiet small"
        :aria-label="`Save as ${format.toUpperCase()}`"
        :disabled="!current"
        @click="$emit('save', format)"
      >
        <Download v-if="index === 0" />{{ format.toUpperCase() }}
      </button>
    </div>
    <slot />
    <figcaption v-if="caption" class="hint">{{ caption }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  padding: 10px 16px 14px;
}

.top {
  display: flex;
  align-items: center;
  margin: 0 -7px 4px 0;
}

h3 {
  flex: 1;
  overflow-wrap: anywhere;
}

figcaption {
  margin-top: 8px;
  user-select: text;
}
</style>
