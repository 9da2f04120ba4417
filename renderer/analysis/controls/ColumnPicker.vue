<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, ref } from 'vue'
import type { ColumnSummary } from '@shared/contracts/table'
import { counted } from '@shared/contracts/wording'
import ColumnList from './ColumnList.vue'

defineProps<{
  id: string
  columns: ColumnSummary[]
  placeholder?: string
  multiple?: boolean
  /** Lets a single choice be cleared. */
  optional?: boolean
}>()
const names = defineModel<string[]>({ required: true })

const open = ref(false)
const summary = computed(() => {
  const joined = names.value.slice(0, 20).join(', ')
  return names.value.length > 1 && joined.length > 32 ? counted(names.value.length, 'column') : joined
})
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger :id class="input trigger" role="combobox">
      <span class="truncate" :class="{ empty: names.length === 0 }">{{
        names.length ? summary : (placeholder ?? 'Choose…')
      }}</span>
      <ChevronDown />
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="popup" align="start" :side-offset="4" :collision-padding="8" aria-label="Choose columns">
        <ColumnList v-model="names" :columns :multiple :optional :none="placeholder" @done="open = false" />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.trigger {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: space-between;
  padding-right: 8px;
}

.empty,
.lucide {
  color: var(--muted);
}
</style>
