<script setup lang="ts">
import type { ControlProps } from './control-props'
import TypedControl from './TypedControl.vue'

defineProps<ControlProps>()
const value = defineModel<unknown>()
</script>

<template>
  <div class="slider">
    <input
      type="range"
      min="0.01"
      max="0.99"
      step="0.01"
      :aria-labelledby="`${id}-label`"
      :value="value ?? field.fallback"
      @input="value = ($event.target as HTMLInputElement).valueAsNumber"
    />
    <TypedControl :id v-model="value" :field :scope />
  </div>
</template>

<style scoped>
.slider {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 68px;
  gap: 8px;
}
</style>
