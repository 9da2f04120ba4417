<script setup lang="ts">
import { computed } from 'vue'
import { listOf } from '../form/field'
import { offeredColumns } from '../form/scope'
import ColumnPicker from './ColumnPicker.vue'
import type { ControlProps } from './control-props'

const { field, scope } = defineProps<ControlProps>()
const value = defineModel<string | string[]>()

const columns = computed(() => offeredColumns(field, scope))
const names = computed({ get: () => listOf<string>(value.value), set: (next) => (value.value = next) })
</script>

<template>
  <ColumnPicker :id v-model="names" :columns :placeholder="field.meta.placeholder" multiple />
</template>
