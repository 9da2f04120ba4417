<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import MoreButton from '../ui/MoreButton.vue'
import FieldRow from './FieldRow.vue'
import type { Draft, Field } from './form/field'
import { suits, within, type Scope } from './form/scope'

const { fields, scope, more = 'More options' } = defineProps<{ fields: Field[]; scope: Scope; more?: string }>()
const part = defineModel<Draft>({ required: true })

const inner = computed(() => within(scope, part.value))
const offered = computed(() => fields.filter(({ control, meta }) => control !== 'hidden' && suits(meta, inner.value)))
const rare = computed(() => offered.value.filter(({ meta }) => meta.advanced))
const ordered = computed(() => [...offered.value.filter(({ meta }) => !meta.advanced), ...rare.value])
const raresSet = computed(
  () => rare.value.filter(({ key, fallback }) => (part.value[key] ?? fallback) !== fallback).length,
)

const open = ref(false)
// An option that a fix has set must not stay out of sight.
watch(raresSet, (now, before) => (open.value ||= now > before))

function set({ key }: Field, value: unknown): void {
  part.value = { ...part.value, [key]: value }
}
</script>

<template>
  <div class="fields">
    <template v-for="field in ordered" :key="field.key">
      <MoreButton v-if="field === rare[0]" v-model="open" class="more">
        {{ more }}<span v-if="raresSet && !open">({{ raresSet }} set)</span>
      </MoreButton>
      <FieldRow
        v-if="open || !field.meta.advanced"
        :model-value="part[field.key]"
        :field
        :scope="inner"
        @update:model-value="set(field, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.fields {
  display: flex;
  flex-wrap: wrap;
  gap: 10px;
}

/* A line sets off each model, statistic or scheme from what is around it. */
.fields > :is(.variant:not(:first-child), .variant + *) {
  flex-basis: 100%;
  margin-top: 3px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}

.more {
  flex-basis: 100%;
}
</style>
