<script setup lang="ts">
import { computed } from 'vue'
import SelectBox from '../../ui/SelectBox.vue'
import ToggleSwitch from '../../ui/ToggleSwitch.vue'
import type { ControlProps } from './control-props'

const { field } = defineProps<ControlProps>()
const value = defineModel<unknown>()

const OPTIONS = [
  { value: undefined, label: 'Automatic' },
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
]
const on = computed({ get: () => Boolean(value.value ?? field.fallback), set: (next) => (value.value = next) })
</script>

<template>
  <!-- With no default, the engine decides from the data, which a switch could not show. -->
  <SelectBox v-if="field.fallback === undefined" :id v-model="value" :options="OPTIONS" />
  <ToggleSwitch v-else :id v-model="on" />
</template>
