<script setup lang="ts">
import { computed, inject } from 'vue'
import { ENTRY } from '../analysis-entry'
import { listOf } from '../form/field'
import { treatAsCategory } from '../form/revise'
import { offeredColumns, targetOf } from '../form/scope'
import ColumnPicker from './ColumnPicker.vue'
import type { ControlProps } from './control-props'

const { field, scope } = defineProps<ControlProps>()
const value = defineModel<string>()
const entry = inject(ENTRY)

const columns = computed(() => offeredColumns(field, scope))
/** A response of a few numbers, such as 1 to 5, may be amounts or codes. */
const couldBeEither = computed(
  () =>
    field.key === 'response' && scope.hasModel && field.meta.accepts?.includes('category') && scope.response?.fewValues,
)

function predict(target: string): void {
  if (value.value !== undefined) entry?.edit(treatAsCategory(entry.document.value, value.value, target === 'classes'))
}
</script>

<template>
  <ColumnPicker
    :id
    :model-value="listOf<string>(value)"
    :columns
    :placeholder="field.meta.placeholder"
    :optional="!field.required"
    @update:model-value="value = $event.at(0)"
  />
  <div v-if="couldBeEither" class="either hint" role="group" aria-label="Treat the response as">
    Treat its values as
    <button
      v-for="target in ['numbers', 'classes']"
      :key="target"
      class="button small"
      :aria-pressed="target === targetOf(scope)"
      @click="predict(target)"
    >
      {{ target }}
    </button>
  </div>
</template>

<style scoped>
.either {
  display: flex;
  gap: 6px;
  align-items: center;
  margin-top: 2px;
}
</style>
