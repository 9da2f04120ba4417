<script setup lang="ts">
import { ref, watch } from 'vue'
import { CM_PER_UNIT, output } from './figure-settings'

/** In centimetres, whatever unit is shown. Undefined when empty, and NaN when it is no number. */
const cm = defineModel<number | undefined>()
const { automatic = undefined } = defineProps<{ automatic?: number }>()

const shown = (length?: number): string =>
  length === undefined ? '' : String(Number((length / CM_PER_UNIT[output.unit]).toFixed(2)))
// No figure is a thousand units long, so a comma is a decimal one.
const read = (typed: string): number | undefined =>
  typed.trim() ? Number(typed.replace(',', '.')) * CM_PER_UNIT[output.unit] : undefined

const text = ref(shown(cm.value))
watch([cm, () => output.unit], ([length]) => {
  if (!Object.is(read(text.value), length) && !Number.isNaN(length)) text.value = shown(length)
})
</script>

<template>
  <input v-model="text" class="input" inputmode="decimal" :placeholder="shown(automatic)" @input="cm = read(text)" />
</template>
