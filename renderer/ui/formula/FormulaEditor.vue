<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import type { FunctionHelp } from '@shared/contracts/formula-language'
import type { ColumnSummary } from '@shared/contracts/table'
import CompletionList from './CompletionList.vue'
import { completionsFor, placeOf, type Completion } from './completions'

const {
  columns,
  functions,
  fault = '',
} = defineProps<{
  id: string
  columns: ColumnSummary[]
  functions: Record<string, FunctionHelp>
  fault?: string
}>()
const formula = defineModel<string>({ required: true })

const box = useTemplateRef('box')
const completions = shallowRef<Completion[]>([])
const active = ref(0)
const place = computed(() => placeOf(fault))
const marked = computed(() => /^[\p{L}\p{N}_.]+|^./u.exec(formula.value.slice(place.value))?.[0] ?? ' ')

function suggest(): void {
  completions.value = completionsFor(box.value?.value.slice(0, box.value.selectionStart) ?? '', columns, functions)
  active.value = 0
}

async function accept({ insert, from }: Completion): Promise<void> {
  if (!box.value) return
  box.value.setRangeText(insert, from, box.value.selectionStart, 'end')
  formula.value = box.value.value
  await nextTick()
  suggest()
}

function onKey(event: KeyboardEvent): void {
  const count = completions.value.length
  if (event.key === 'Enter') event.preventDefault()
  if (count === 0) return
  const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key]
  if (step !== undefined) active.value = (active.value + step) % count
  else if (event.key === 'Enter' || event.key === 'Tab') void accept(completions.value[active.value])
  else return void (completions.value = [])
  event.preventDefault()
}
</script>

<template>
  <div class="editor">
    <textarea
      :id
      ref="box"
      v-model="formula"
      class="input text"
      aria-autocomplete="list"
      :aria-invalid="place !== undefined"
      :aria-controls="completions.length ? `${id}-list` : undefined"
      :aria-activedescendant="completions.length ? `${id}-list-${active}` : undefined"
      @input="suggest"
      @keydown="onKey"
      @click="completions = []"
      @blur="completions = []"
    />
    <!-- An unseen copy of the text lies over the box, to mark the place of a fault. -->
    <div v-if="place !== undefined" class="text copy" aria-hidden="true">
      <span>{{ formula.slice(0, place) }}</span><mark>{{ marked }}</mark
      ><span>{{ formula.slice(place + marked.length) }}</span>
    </div>
    <CompletionList v-if="completions.length" :id="`${id}-list`" :completions :active @accept="accept" />
  </div>
</template>

<style scoped>
.editor {
  position: relative;
}

.text {
  display: block;
  height: auto;
  min-height: 64px;
  padding: 7px 10px;
  font: var(--text-body) / 1.5 var(--font-code);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  resize: none;
  field-sizing: content;
}

.copy {
  position: absolute;
  inset: 1px;
  color: transparent;
  pointer-events: none;
}

mark {
  border-bottom: 2px solid var(--danger);
  background: color-mix(in srgb, var(--danger) 22%, transparent);
  color: inherit;
}
</style>
