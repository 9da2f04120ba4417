<script setup lang="ts">
import { EXAMPLES, type ExampleId } from '@shared/contracts/examples'
import ExampleSketch from './ExampleSketch.vue'

defineProps<{ id: ExampleId }>()
</script>

<template>
  <button class="card example">
    <ExampleSketch :id />
    <span class="heading">
      <strong>{{ EXAMPLES[id].title }}</strong>
      <span class="topic">{{ EXAMPLES[id].topic }}</span>
    </span>
    <span>{{ EXAMPLES[id].question }}</span>
    <span class="hint">{{ EXAMPLES[id].credit }}</span>
  </button>
</template>

<style scoped>
.example {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 10px 10px 16px;
  transition:
    border-color 0.12s,
    box-shadow 0.12s;

  &:hover {
    border-color: var(--accent);
    box-shadow: var(--shadow-raised);
  }

  > span {
    padding: 0 6px;
  }
}

.heading {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  margin-top: 4px;
}

strong {
  font-size: var(--text-large);
  font-weight: 600;
}

.topic {
  color: var(--accent);
  font-size: var(--text-small);
  font-weight: 500;
}
</style>
