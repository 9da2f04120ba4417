<script setup lang="ts">
import { useId, type Component } from 'vue'
import WhyLink from '../lessons/WhyLink.vue'
import HelpTip from '../ui/HelpTip.vue'
import ChoiceControl from './controls/ChoiceControl.vue'
import ChoicesControl from './controls/ChoicesControl.vue'
import ColumnControl from './controls/ColumnControl.vue'
import ColumnsControl from './controls/ColumnsControl.vue'
import EitherControl from './controls/EitherControl.vue'
import FormulaControl from './controls/FormulaControl.vue'
import FractionControl from './controls/FractionControl.vue'
import GroupControl from './controls/GroupControl.vue'
import InteractionsControl from './controls/InteractionsControl.vue'
import SwitchControl from './controls/SwitchControl.vue'
import TypedControl from './controls/TypedControl.vue'
import TypesControl from './controls/TypesControl.vue'
import VariantControl from './controls/VariantControl.vue'
import type { Control, Field } from './form/field'
import type { Scope } from './form/scope'

const CONTROLS: Record<Control, Component | undefined> = {
  column: ColumnControl,
  columns: ColumnsControl,
  level: ChoiceControl,
  choice: ChoiceControl,
  choices: ChoicesControl,
  sweep: TypedControl,
  number: TypedControl,
  text: TypedControl,
  fraction: FractionControl,
  switch: SwitchControl,
  either: EitherControl,
  group: GroupControl,
  variant: VariantControl,
  interactions: InteractionsControl,
  formula: FormulaControl,
  types: TypesControl,
  hidden: undefined,
}

defineProps<{ field: Field; scope: Scope }>()
const value = defineModel<unknown>()
const id = useId()
</script>

<template>
  <div class="field" :class="[field.control, { half: field.control === 'number' && !field.meta.placeholder }]">
    <div class="caption label">
      <label :id="`${id}-label`" :for="id">{{ field.title }}</label>
      <HelpTip v-if="field.meta.description" :topic="field.title" :text="field.meta.description" />
      <WhyLink :lesson="field.meta.lesson" />
    </div>
    <component :is="CONTROLS[field.control]" :id v-model="value" :field :scope />
  </div>
</template>

<style scoped>
.field {
  display: grid;
  flex: 1 1 100%;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  align-content: start;
  min-width: 0;

  &.half {
    flex-basis: 40%;
  }

  &.switch,
  &.either,
  &.group {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
}

.caption {
  display: flex;
  gap: 5px;
  align-items: center;

  .variant > & {
    font-size: var(--text-body);
    font-weight: 650;
  }
}
</style>
