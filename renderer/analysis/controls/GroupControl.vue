<script setup lang="ts">
import ToggleSwitch from '../../ui/ToggleSwitch.vue'
import FieldList from '../FieldList.vue'
import type { Draft } from '../form/field'
import type { ControlProps } from './control-props'

defineProps<ControlProps>()
const value = defineModel<Draft>()
</script>

<template>
  <ToggleSwitch :id :model-value="value !== undefined" @update:model-value="value = $event ? {} : undefined" />
  <FieldList v-if="value" v-model="value" class="members" :fields="field.fields" :scope />
</template>

<style scoped>
.members {
  grid-column: 1 / -1;
  margin-block: 2px;
  padding-left: 12px;
  border-left: 2px solid var(--line);
}
</style>
