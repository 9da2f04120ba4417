<script setup lang="ts">
import { computed, inject } from 'vue'
import { ROW_FUNCTIONS, SUMMARY_FUNCTIONS } from '@shared/contracts/formula-language'
import FormulaEditor from '../../ui/formula/FormulaEditor.vue'
import { ENTRY } from '../analysis-entry'
import type { ControlProps } from './control-props'

const FUNCTIONS = { ...SUMMARY_FUNCTIONS, ...ROW_FUNCTIONS }

defineProps<ControlProps>()
const formula = defineModel<string>({ default: '' })

const activity = inject(ENTRY)?.activity
const fault = computed(() => (activity?.value.state === 'failed' ? activity.value.message : undefined))
</script>

<template>
  <FormulaEditor :id v-model="formula" :columns="scope.columns" :functions="FUNCTIONS" :fault />
</template>
