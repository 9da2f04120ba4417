<script setup lang="ts">
import { computed, useId } from 'vue'
import { quoted } from '@shared/contracts/wording'
import { useTable } from '../data/table-store'
import SelectBox from '../ui/SelectBox.vue'
import { labelOf, offered, type Knob, type Setting, type Settings } from './knobs'
import StopSlider from './StopSlider.vue'

/** A longer list keeps only its two ends, where a response usually stands. */
const MOST_COLUMNS = 200

const { knob, settings } = defineProps<{ knob: Knob; settings: Settings }>()
const emit = defineEmits<{ change: [Settings] }>()

const id = useId()
const data = useTable()
const value = computed({
  get: () => settings[knob.key],
  set: (next: unknown) => emit('change', { [knob.key]: next as Setting }),
})
const isSlider = typeof knob.values[0] === 'number'
const disabled = computed(() => knob.meta.unless !== undefined && settings[knob.meta.unless] !== undefined)
const columns = computed(() => {
  const usable =
    data.table?.columns.filter(({ type, identifier }) => !identifier && knob.meta.accepts?.includes(type)) ?? []
  const ends = usable.filter((_, index) => index < MOST_COLUMNS / 2 || index >= usable.length - MOST_COLUMNS / 2)
  const description = data.table ? undefined : 'Open a file to try this on your own data.'
  return [
    { value: undefined, label: knob.meta.placeholder ?? '', description },
    ...ends.map(({ name }) => ({ value: name, label: `Yours: predict ${quoted(name)}` })),
  ]
})
</script>

<template>
  <div class="control" :class="{ slider: isSlider }">
    <div class="caption">
      <label :id="`${id}-label`" :for="id">{{ knob.meta.title }}</label>
      <strong v-if="isSlider && !disabled" aria-hidden="true">{{ labelOf(knob, value) }}</strong>
    </div>
    <StopSlider v-if="isSlider" :id v-model="value" :knob :stops="offered(knob, settings)" :disabled />
    <SelectBox v-else-if="knob.meta.control === 'column'" :id v-model="value" class="columns" :options="columns" />
    <div v-else class="choices" role="radiogroup" :aria-labelledby="`${id}-label`">
      <label v-for="option in knob.values" :key="option">
        <input v-model="value" type="radio" :name="id" :value="option" />{{ labelOf(knob, option) }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.control {
  display: grid;
  gap: 3px;

  &.slider {
    flex: 1 1 10em;
    max-width: 21em;
  }
}

.caption {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  font-weight: 500;
  white-space: nowrap;
}

strong {
  color: var(--accent);
  font-variant-numeric: tabular-nums;
  font-weight: 650;
}

.columns {
  width: 15em;
}

.choices {
  display: flex;
  height: var(--control-height);
  padding: 2px;
  border-radius: var(--radius);
  background: var(--line);

  label {
    position: relative;
    display: flex;
    align-items: center;
    padding: 0 0.8em;
    border-radius: 5px;
    white-space: nowrap;

    &:has(:checked) {
      background: var(--accent-soft);
      box-shadow: inset 0 0 0 1px var(--accent);
      color: var(--accent);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
}
</style>
