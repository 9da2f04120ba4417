<script setup lang="ts">
import type { ImportOptions } from '@shared/contracts/import'
import type { Warning } from '@shared/contracts/warning'
import MessageBox from '../../ui/MessageBox.vue'
import { isQuestion } from './import-attempt'

defineProps<{ warnings: Warning[]; fixed?: boolean }>()
const emit = defineEmits<{ fix: [change: ImportOptions] }>()

/** Notes that only say how a file was tidied. Any other may mean that values were lost or misread. */
const ROUTINE = /^(skipped-title|blank-rows|read-as-missing|renamed-columns|merged-|repeated-header|other-sheets)/
</script>

<template>
  <section class="notes" aria-label="Import notes" tabindex="0">
    <MessageBox
      v-for="warning in warnings"
      :key="warning.message"
      :tone="ROUTINE.test(warning.code) ? 'info' : 'warning'"
      :message="warning.message"
      :class="{ question: isQuestion(warning) }"
    >
      <template v-if="warning.fixes?.length && !fixed" #default>
        <button
          v-for="{ label, change } in warning.fixes"
          :key="label"
          class="button small"
          @click="emit('fix', change)"
        >
          {{ label }}
        </button>
      </template>
    </MessageBox>
  </section>
</template>

<style scoped>
.notes {
  display: grid;
  flex: none;
  gap: 6px;
  max-height: 32vh;
  overflow-y: auto;
}

.notes > .message {
  grid-template-columns: auto minmax(0, 1fr) fit-content(45%);
  align-items: center;
  padding-block: 6px;
}

.notes :deep(.message > .actions) {
  grid-column: 3;
  justify-content: end;
}

.question {
  order: -1;
}
</style>
