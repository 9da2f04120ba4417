<script setup lang="ts">
import type { Completion } from './completions'

defineProps<{ id: string; completions: Completion[]; active: number }>()
defineEmits<{ accept: [completion: Completion] }>()
</script>

<template>
  <ul :id class="popup" role="listbox" aria-label="Completions">
    <li
      v-for="(completion, index) in completions"
      :id="`${id}-${index}`"
      :key="completion.insert"
      role="option"
      :aria-selected="index === active"
      @mousedown.prevent="$emit('accept', completion)"
    >
      <code class="truncate">{{ completion.label }}</code>
      <span class="hint">{{ completion.detail }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  position: absolute;
  inset: calc(100% + 4px) 0 auto;
  padding: 5px;
}

li {
  display: flex;
  flex-wrap: wrap;
  column-gap: 10px;
  align-items: baseline;
  justify-content: space-between;
  padding: 4px 8px;
  border-radius: var(--radius);
  cursor: pointer;

  &:hover {
    background: var(--hover);
  }

  &[aria-selected='true'] {
    background: var(--accent-soft);
  }
}

code {
  font-family: var(--font-code);
}
</style>
