<script setup lang="ts">
import { computed } from 'vue'
import type { ImportPreview } from '@shared/contracts/import'
import { counted } from '@shared/contracts/wording'
import { fileNameOf } from '../../ui/file-name'
import MessageBox from '../../ui/MessageBox.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { isQuestion, type ImportAttempt } from './import-attempt'
import ImportNotes from './ImportNotes.vue'
import ImportSettings from './ImportSettings.vue'
import PreviewTable from './PreviewTable.vue'

const { attempt, preview } = defineProps<{ attempt: ImportAttempt; preview: ImportPreview }>()

const { source } = attempt
const title = source.kind === 'file' ? `Import ${fileNameOf(source.path)}` : 'Import pasted data'
// The sheet picker asks its own question.
const warnings = computed(() =>
  (attempt.warnings.value ?? preview.warnings).filter(({ code }) => code !== 'other-sheets'),
)
const detail = computed(() => {
  if (warnings.value.some(isQuestion)) return 'Some values can be read in more than one way. Check them below.'
  return preview.sheets.length > 1 ? 'Choose the sheet that holds your data.' : 'Check how the data are read.'
})
const extent = computed(() => {
  const { columns, columnCount, rows } = preview
  const shown = columns.length < columnCount ? `the first ${columns.length} of ` : ''
  return `A preview of ${counted(rows.length, 'row')} and ${shown}${counted(columnCount, 'column')}`
})
</script>

<template>
  <ModalDialog :title :detail class="import" @cancel="attempt.cancel()">
    <div class="body" @pointerdown="attempt.hold()" @input="attempt.hold()">
      <ImportSettings :options="attempt.options.value" :preview @change="attempt.review($event)" />
      <div class="result">
        <MessageBox v-if="attempt.fault.value" tone="danger" :message="attempt.fault.value" />
        <ImportNotes v-else-if="warnings.length" :warnings @fix="attempt.review($event)" />
        <PreviewTable
          v-if="preview.columns.length"
          :preview
          :class="{ outdated: attempt.fault.value }"
          @retype="(name, type) => attempt.review({ types: { ...attempt.options.value.types, [name]: type } })"
        />
      </div>
    </div>
    <template #buttons>
      <div class="status hint">
        <template v-if="attempt.progress.value !== undefined">
          <span id="import-progress">Reading the file</span>
          <progress :value="attempt.progress.value" aria-labelledby="import-progress" />
        </template>
        <template v-else-if="!attempt.fault.value">{{ extent }}</template>
      </div>
      <button class="button" @click="attempt.cancel()">Cancel</button>
      <button class="button primary" :disabled="!attempt.warnings.value" autofocus @click="attempt.accept()">
        {{ attempt.reload ? 'Reload' : 'Open' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.import {
  --dialog-width: 1120px;

  height: 720px;
}

.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 236px minmax(0, 1fr);
  gap: 12px;
  min-height: 0;
}

.result {
  display: flex;
  flex-direction: column;
  gap: 10px;
}

.outdated {
  filter: grayscale(1);
}

.status {
  display: flex;
  flex: 1;
  gap: 12px;
  align-items: center;

  progress {
    width: 240px;
  }
}

.primary {
  min-width: 88px;
}
</style>
