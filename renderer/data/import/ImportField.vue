<script setup lang="ts">
import { computed, useId } from 'vue'
import type { Field } from '../../analysis/form/field'
import SelectBox from '../../ui/SelectBox.vue'
import ToggleSwitch from '../../ui/ToggleSwitch.vue'

const { field, value, detected } = defineProps<{ field: Field; value: unknown; detected: unknown }>()
const emit = defineEmits<{ change: [value: unknown] }>()

const id = useId()
const labelOf = (choice: unknown): string => field.meta.labels?.[String(choice)] ?? String(choice)
const automatic = computed(() =>
  detected === undefined || value !== undefined ? 'Automatic' : `Auto: ${labelOf(detected)}`,
)
const options = computed(() => [
  { value: undefined, label: automatic.value },
  ...field.values.map((choice) => ({ value: choice, label: labelOf(choice) })),
])

function onTyped({ target }: Event): void {
  const box = target as HTMLInputElement
  const words = box.value.split(',').map((word) => word.trim())
  const typed = field.control === 'number' ? box.valueAsNumber : words.filter(Boolean)
  if (box.reportValidity()) emit('change', box.value.trim() ? typed : undefined)
}
</script>

<template>
  <div class="field" :class="field.control" :title="field.meta.description">
    <label class="label" :for="id">{{ field.title }}</label>
    <ToggleSwitch
      v-if="field.control === 'switch'"
      :id
      :model-value="value === true"
      @update:model-value="emit('change', $event || undefined)"
    />
    <SelectBox
      v-else-if="field.control === 'choice'"
      :id
      :options
      :model-value="value"
      @update:model-value="emit('change', $event)"
    />
    <input
      v-else
      :id
      class="input"
      :type="field.control === 'number' ? 'number' : 'text'"
      min="0"
      :placeholder="field.control === 'number' ? automatic : 'Such as -999, 99'"
      :defaultValue.prop="[value ?? []].flat().join(', ')"
      @change="onTyped"
    />
  </div>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  margin-bottom: 12px;

  &.switch {
    grid-template-columns: 1fr auto;
    align-items: center;
  }
}
</style>
