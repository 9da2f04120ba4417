<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Edit } from '@shared/contracts/edit'
import { nameInFormula, ROW_FUNCTIONS } from '@shared/contracts/formula-language'
import { messageOf } from '@shared/contracts/input-error'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { quoted } from '@shared/contracts/wording'
import FormulaEditor from '../ui/formula/FormulaEditor.vue'
import MessageBox from '../ui/MessageBox.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useEditing } from './editing-store'

export type FormulaTask = { kind: 'filter' } | { kind: 'addComputed' } | { kind: 'setFormula'; column: number }

const { task, table } = defineProps<{ task: FormulaTask; table: OpenTable }>()
const emit = defineEmits<{ close: [] }>()

const edited = task.kind === 'setFormula' ? table.columns[task.column] : undefined
const x = nameInFormula(table.columns.find(({ type, identifier }) => type === 'number' && !identifier)?.name ?? 'x')
const words =
  task.kind === 'filter'
    ? {
        title: 'Filter rows',
        detail: 'Analyses use only the rows that meet the condition. The others stay in the table.',
        label: 'Keep the rows where',
        examples: [`${x} > 3`, `not missing(${x})`],
      }
    : {
        title: edited ? `The formula of ${quoted(edited.name)}` : 'Compute a column',
        detail: 'It is worked out for each row, and again whenever the data change.',
        label: 'Formula',
        examples: [`log(${x})`, `lag(${x}, 1)`, `${x} > 3`],
      }

const formula = shallowRef((task.kind === 'filter' ? table.filter : edited?.formula) ?? '')
const name = shallowRef('')
const fault = shallowRef<string>()
const editing = useEditing()
watch([formula, name], () => (fault.value = undefined))

function editOf(formula: string): Edit {
  if (task.kind === 'filter') return { ...task, formula: formula || undefined }
  if (task.kind === 'setFormula') return { ...task, formula }
  return { ...task, column: table.columns.length, name: name.value.trim() || formula || 'Computed', formula }
}

async function apply(): Promise<void> {
  if (editing.pending) return
  const edit = editOf(formula.value.trim())
  try {
    await editing.edit(edit)
    if (edit.kind === 'addComputed')
      editing.touched = { rows: { start: 0, count: 1 }, columns: { start: edit.column, count: 1 } }
    emit('close')
  } catch (error) {
    fault.value = messageOf(error)
  }
}

/** While the editor offers completions, Enter takes one and Escape closes them. */
function onKey(event: KeyboardEvent): void {
  const isCompleting = (event.target as Element).hasAttribute('aria-controls')
  if (event.key === 'Escape' && isCompleting) event.preventDefault()
  if (event.key === 'Enter' && !isCompleting && !event.isComposing) void apply()
}
</script>

<template>
  <ModalDialog :title="words.title" :detail="words.detail" @cancel="emit('close')">
    <div class="fields" @keydown.capture="onKey">
      <label for="row-formula">{{ words.label }}</label>
      <FormulaEditor id="row-formula" v-model="formula" :columns="table.columns" :functions="ROW_FUNCTIONS" :fault />
      <p class="hint">
        Such as <code v-for="example in words.examples" :key="example">{{ example }}</code>
      </p>
      <template v-if="task.kind === 'addComputed'">
        <label for="computed-name" class="later">Name</label>
        <input
          id="computed-name"
          v-model="name"
          class="input"
          :placeholder="formula.trim() || 'The same as the formula'"
        />
      </template>
    </div>
    <MessageBox v-if="fault" tone="danger" :message="fault" />
    <template #buttons>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" @click="apply">
        {{ task.kind === 'addComputed' ? 'Add the column' : 'Apply' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 5px;
}

label {
  font-weight: 500;
}

.later {
  margin-top: 8px;
}

code {
  display: inline-block;
  margin: 2px 0 0 5px;
  padding: 1px 5px;
  border-radius: 4px;
  background: var(--canvas);
  font: 11.5px var(--font-code);
}
</style>
