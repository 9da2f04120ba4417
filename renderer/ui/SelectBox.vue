<script setup lang="ts">
const { options } = defineProps<{ options: { value: unknown; label: string; description?: string }[] }>()
const value = defineModel<unknown>()

function choose({ target }: Event): void {
  value.value = options[(target as HTMLSelectElement).selectedIndex].value
}
</script>

<template>
  <select class="input" @change="choose">
    <button class="truncate">{{ options.find((option) => option.value === value)?.label }}</button>
    <option
      v-for="option in options"
      :key="option.label"
      :selected="option.value === value"
      :data-description="option.description"
    >
      {{ option.label }}
    </option>
  </select>
</template>

<style scoped>
select,
::picker(select) {
  appearance: base-select;
}

select {
  align-items: center;
  cursor: pointer;

  &::picker-icon {
    flex: none;
    width: 6px;
    height: 6px;
    margin: -4px 2px 0 auto;
    border: solid var(--muted);
    border-width: 0 1.5px 1.5px 0;
    content: '';
    rotate: 45deg;
  }
}

button {
  display: block;
}

::picker(select) {
  max-width: 380px;
  margin-block: 4px;
  padding: 5px;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-raised);
  color: var(--text);
}

option {
  display: block;
  padding: 5px 10px;
  border-radius: var(--radius);
  outline: 0;
  white-space: normal;

  &:checked {
    color: var(--accent);
    font-weight: 600;
  }

  &:hover,
  &:focus-visible {
    background: var(--hover);
  }

  &::checkmark {
    display: none;
  }

  &[data-description]::after {
    display: block;
    color: var(--muted);
    content: attr(data-description);
    font-size: var(--text-small);
    font-weight: 400;
  }
}
</style>
