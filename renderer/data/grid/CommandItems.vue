<script setup lang="ts">
import { DropdownMenuItem, DropdownMenuSeparator } from 'reka-ui'
import type { Command } from './grid-commands'

defineProps<{ groups: Command[][] }>()

const IS_MAC = navigator.userAgent.includes('Macintosh')
</script>

<template>
  <template v-for="(group, index) in groups" :key="index">
    <DropdownMenuSeparator v-if="index" class="separator" />
    <DropdownMenuItem v-for="{ label, keys, disabled, run } in group" :key="label" class="item" :disabled @select="run">
      {{ label }}
      <span v-if="keys" class="hint" aria-hidden="true">{{ IS_MAC ? keys.replace('Ctrl', 'Cmd') : keys }}</span>
    </DropdownMenuItem>
  </template>
</template>

<style scoped>
.item[role] {
  display: flex;
  gap: 28px;
  align-items: baseline;
  justify-content: space-between;
  padding-block: 4px;

  &[data-disabled] {
    opacity: 0.45;
    cursor: default;
  }
}

.separator {
  height: 1px;
  margin: 4px -5px;
  background: var(--line);
}
</style>
