<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; detail?: string; current?: boolean }>()
</script>

<template>
  <button class="item" :aria-current="current ? 'page' : undefined">
    <component :is="icon" />
    <span class="title truncate">{{ title }}</span>
    <span v-if="detail" class="detail hint" :title="detail">{{ detail }}</span>
  </button>
</template>

<style scoped>
.item {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 10px;
  align-items: center;
  width: 100%;
  padding: 7px 10px;
  border-radius: var(--radius);

  .lucide {
    color: var(--muted);
  }

  &:hover {
    background: var(--hover);
  }

  &[aria-current] {
    background: var(--surface);
    box-shadow: var(--shadow);

    .lucide {
      color: var(--accent);
    }
  }
}

.title {
  font-weight: 500;
}

.detail {
  display: -webkit-box;
  grid-column: 2;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
