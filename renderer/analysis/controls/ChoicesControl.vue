<script setup lang="ts">
import { computed, inject } from 'vue'
import { ENTRY } from '../analysis-entry'
import { listOf, type Draft } from '../form/field'
import { offeredValues } from '../form/scope'
import type { ControlProps } from './control-props'

const { field, scope } = defineProps<ControlProps>()
const value = defineModel<string[]>()
const entry = inject(ENTRY)

const offered = computed(() => offeredValues(field, scope))
/** While the choice is left to the engine, the last result says what it chose. */
const chosen = computed(
  () => value.value ?? listOf<string>((entry?.finished.value?.result.analysis as Draft | undefined)?.[field.key]),
)

function toggle(toggled: string): void {
  const next = offered.value.filter((name) => chosen.value.includes(name) !== (name === toggled))
  value.value = next.length ? next : undefined
}
</script>

<template>
  <div :id class="options" role="group" :aria-labelledby="`${id}-label`">
    <button
      v-for="name in offered"
      :key="name"
      class="button small"
      :aria-pressed="chosen.includes(name)"
      @click="toggle(name)"
    >
      {{ field.meta.labels?.[name] ?? name }}
    </button>
  </div>
  <p v-if="chosen.length === 0" class="hint">{{ field.meta.placeholder }}</p>
</template>

<style scoped>
.options {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
</style>
