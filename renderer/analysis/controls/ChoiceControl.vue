<script setup lang="ts">
import { computed } from 'vue'
import SelectBox from '../../ui/SelectBox.vue'
import { offeredLevels, offeredValues } from '../form/scope'
import type { ControlProps } from './control-props'

const { field, scope } = defineProps<ControlProps>()
const value = defineModel<unknown>()

const options = computed(() => {
  const { control, meta, required, fallback } = field
  const values = control === 'level' ? offeredLevels(field, scope) : offeredValues(field, scope)
  const named = values.map((offered) => ({ value: offered, label: meta.labels?.[offered] ?? offered }))
  return required || fallback !== undefined
    ? named
    : [{ value: undefined, label: meta.placeholder ?? 'None' }, ...named]
})
</script>

<template>
  <SelectBox :id :model-value="value ?? field.fallback" :options @update:model-value="value = $event" />
</template>
