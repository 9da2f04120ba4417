<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import WhyLink from '../../lessons/WhyLink.vue'
import SelectBox from '../../ui/SelectBox.vue'
import FieldList from '../FieldList.vue'
import { offeredVariants, withType } from '../form/conform'
import { listOf, variantIn, type Draft } from '../form/field'
import { within } from '../form/scope'
import type { ControlProps } from './control-props'

const { field, scope } = defineProps<ControlProps>()
const value = defineModel<Draft | Draft[]>()

const parts = computed(() => listOf<Draft>(value.value ?? field.fallback))
const several = computed(() => parts.value.length > 1)
const offered = computed(() => offeredVariants(field, scope))
const isUsed = (type: string): boolean => parts.value.some((part) => part.type === type)

/** A model with its own predictors has its own offers. */
function optionsFor(part: Draft): { value: string; label: string; description?: string }[] {
  const suited = offeredVariants(field, within(scope, part))
  return field.variants
    .filter((variant) => suited.includes(variant) || variant.type === part.type)
    .map(({ type, title, meta }) => ({ value: type, label: title, description: meta.description }))
}

function set(index: number, part: Draft): void {
  value.value = parts.value.with(index, part)
}

function setType(index: number, type: unknown): void {
  const variant = variantIn(field, { type })
  if (variant) set(index, withType(parts.value[index], variant, field))
}

function add(): void {
  const { type } = offered.value.find((variant) => !isUsed(variant.type)) ?? offered.value[0]
  value.value = [...parts.value, { type }]
}
</script>

<template>
  <div v-for="(part, index) in parts" :key="index" class="part" :class="{ several }">
    <div class="type">
      <SelectBox
        :id="index === 0 ? id : undefined"
        :model-value="part.type"
        :options="optionsFor(part)"
        :aria-label="index === 0 ? undefined : `${field.title} ${index + 1}`"
        @update:model-value="setType(index, $event)"
      />
      <button
        v-if="several"
        class="button quiet small"
        :aria-label="`Remove ${field.title.toLowerCase()} ${index + 1}`"
        @click="value = parts.toSpliced(index, 1)"
      >
        <X />
      </button>
    </div>
    <p v-if="!several" class="hint">
      {{ variantIn(field, part)?.meta.description }} <WhyLink :lesson="variantIn(field, part)?.meta.lesson" />
    </p>
    <FieldList
      :key="String(part.type)"
      :model-value="part"
      :fields="variantIn(field, part)?.fields ?? []"
      :scope
      :more="`More ${field.title.toLowerCase()} options`"
      @update:model-value="set(index, $event)"
    />
  </div>
  <button v-if="field.repeatable" class="button add" @click="add">
    <Plus />Compare with another {{ field.title.toLowerCase() }}
  </button>
</template>

<style scoped>
.part {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;

  &.several {
    margin-bottom: 2px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--canvas);
  }

  > .hint {
    margin-top: -4px;
  }
}

.type {
  display: flex;
  gap: 4px;
}

.add {
  margin-top: 6px;
  border-style: dashed;
  color: var(--accent);
}
</style>
