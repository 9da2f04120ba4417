<script setup lang="ts">
import { computed } from 'vue'
import ToggleSwitch from '../../ui/ToggleSwitch.vue'
import type { ControlProps } from './control-props'

const { field } = defineProps<ControlProps>()
const value = defineModel<unknown>()

// A choice of two values, which is on for the second.
const on = computed({
  get: () => value.value === field.values[1],
  set: (next) => (value.value = field.values[Number(next)]),
})
</script>

<template>
  <ToggleSwitch :id v-model="on" />
</template>
