<script setup lang="ts">
defineProps<{ title: string; caption?: string }>()
</script>

<template>
  <figure class="card" :aria-label="title">
    <div class="top">
      <h3>{{ title }}</h3>
      <slot name="actions" />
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
