<script setup lang="ts">
defineProps<{ title: string; detail?: string }>()
</script>

<template>
  <header>
    <h1 class="truncate">{{ title }}</h1>
    <p class="truncate">{{ detail }}</p>
    <slot />
  </header>
</template>

<style scoped>
header {
  display: flex;
  flex: none;
  gap: 8px;
  align-items: center;
  height: var(--bar-height);
  padding: 0 16px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

h1 {
  font-size: var(--text-large);
}

p {
  flex: 1;
  margin-left: 4px;
  color: var(--muted);
}
</style>
