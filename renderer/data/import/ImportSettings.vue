<script setup lang="ts">
import { computed, ref } from 'vue'
import { importOptionsSchema, type ImportOptions, type ImportPreview } from '@shared/contracts/import'
import { fieldsOf } from '../../analysis/form/field'
import MoreButton from '../../ui/MoreButton.vue'
import ImportField from './ImportField.vue'

const { preview } = defineProps<{ options: ImportOptions; preview: ImportPreview }>()
const emit = defineEmits<{ change: [change: ImportOptions] }>()

const FIELDS = fieldsOf(importOptionsSchema.shape).filter(({ key, control }) => control !== 'hidden' && key !== 'sheet')
const TEXT_ONLY = ['separator', 'encoding']

// With nothing to preview, the remedy may be among the rare options.
const showsRare = ref(preview.columnCount === 0)
const fields = computed(() => FIELDS.filter(({ key }) => !preview.sheets.length || !TEXT_ONLY.includes(key)))
const groups = computed(() => [false, true].map((rare) => fields.value.filter(({ meta }) => !meta.advanced !== rare)))
</script>

<template>
  <div class="settings">
    <fieldset v-if="preview.sheets.length > 1">
      <legend class="label">Sheet</legend>
      <label v-for="sheet in preview.sheets" :key="sheet" class="sheet">
        <input
          type="radio"
          name="sheet"
          :checked="sheet === (options.sheet ?? preview.settings.sheet)"
          @change="emit('change', { sheet })"
        />
        <span class="truncate">{{ sheet }}</span>
      </label>
    </fieldset>
    <template v-for="(group, rare) in groups" :key="rare">
      <MoreButton v-if="rare" v-model="showsRare" class="more">More options</MoreButton>
      <ImportField
        v-for="field in rare && !showsRare ? [] : group"
        :key="field.key"
        :field
        :value="options[field.key as keyof ImportOptions]"
        :detected="preview.settings[field.key as keyof ImportOptions]"
        @change="emit('change', { [field.key]: $event })"
      />
    </template>
  </div>
</template>

<style scoped>
.settings {
  margin-left: -4px;
  padding: 0 8px 4px 4px;
  overflow-y: auto;
}

fieldset {
  margin-bottom: 12px;
}

legend {
  margin-bottom: 4px;
}

.sheet {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 5px 8px;
  border-radius: var(--radius);
  cursor: pointer;

  &:hover {
    background: var(--hover);
  }

  &:has(:checked) {
    background: var(--accent-soft);
    font-weight: 500;
  }

  input {
    margin: 0;
  }
}

.more {
  margin-bottom: 10px;
}
</style>
