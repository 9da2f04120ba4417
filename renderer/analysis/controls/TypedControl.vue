<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { NUMERAL, SWEEP, TEXT } from '../form/typed-numbers'
import type { ControlProps } from './control-props'

const { field } = defineProps<ControlProps>()
const value = defineModel<unknown>()

const notation = computed(() => (field.control === 'sweep' ? SWEEP : field.control === 'text' ? TEXT : NUMERAL))
const written = (setting: unknown): string => (setting === undefined ? '' : notation.value.write(setting))
const read = (typed: string): unknown => (typed.trim() === '' ? undefined : notation.value.read(typed.trim()))

const text = ref('')
const showSetting = (): string => (text.value = written(value.value ?? field.fallback))
showSetting()
// What is being typed stays as it is for as long as it means the setting.
watch(value, () => written(read(text.value)) === written(value.value) || showSetting())
</script>

<template>
  <input
    :id
    v-model="text"
    class="input"
    :placeholder="field.meta.placeholder ?? written(field.fallback)"
    :aria-invalid="!field.schema.safeParse(value).success"
    @input="value = read(text)"
    @blur="showSetting"
  />
  <p v-if="field.control === 'sweep'" class="hint">
    Compare several with {{ field.meta.example ?? '2-10 or 3, 5, 7' }}
  </p>
</template>
