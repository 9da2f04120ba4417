<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { offeredColumns } from '../form/scope'
import ColumnPicker from './ColumnPicker.vue'
import type { ControlProps } from './control-props'

const { field, scope } = defineProps<ControlProps>()
const terms = defineModel<string[][]>({ default: () => [] })

const factors = shallowRef<string[]>([])
const columns = computed(() => {
  const predictors = scope.predictors && new Set(scope.predictors)
  return offeredColumns(field, scope).filter(({ name, identifier }) => predictors?.has(name) ?? !identifier)
})
const labelOf = (term: string[]): string => term.join(' × ')

function add(): void {
  terms.value = [...terms.value.filter((term) => labelOf(term) !== labelOf(factors.value)), factors.value]
  factors.value = []
}
</script>

<template>
  <div v-for="(term, index) in terms" :key="labelOf(term)" class="row term">
    <span class="truncate">{{ labelOf(term) }}</span>
    <button
      class="button quiet small"
      :aria-label="`Remove ${labelOf(term)}`"
      @click="terms = terms.toSpliced(index, 1)"
    >
      <X />
    </button>
  </div>
  <div class="row">
    <ColumnPicker :id v-model="factors" :columns placeholder="Two or more predictors" multiple />
    <button class="button" :disabled="factors.length < 2" @click="add">Add</button>
  </div>
</template>

<style scoped>
.row {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 6px;
  align-items: center;
}

.term {
  padding-left: 10px;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
</style>
