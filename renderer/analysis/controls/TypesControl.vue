<script setup lang="ts">
import { computed } from 'vue'
import type { ColumnType } from '@shared/contracts/table'
import ColumnPicker from './ColumnPicker.vue'
import type { ControlProps } from './control-props'

const { scope } = defineProps<ControlProps>()
const value = defineModel<Record<string, ColumnType>>()

const columns = computed(() => scope.original.filter(({ type }) => type !== 'category'))
const overrides = computed(() => Object.entries(value.value ?? {}))
const names = computed({
  get: () => overrides.value.filter(([, type]) => type === 'category').map(([name]) => name),
  set(next) {
    const others = overrides.value.filter(([, type]) => type !== 'category')
    const all = [...others, ...next.map((name) => [name, 'category'] as const)]
    value.value = all.length ? Object.fromEntries(all) : undefined
  },
})
</script>

<template>
  <ColumnPicker :id v-model="names" :columns placeholder="None" multiple />
</template>
