<script setup lang="ts">
import ModalDialog from '../ui/ModalDialog.vue'
import { useEditing } from './editing-store'

const editing = useEditing()
</script>

<template>
  <ModalDialog
    v-if="editing.question"
    :title="editing.question.warning.code === 'misfit' ? 'That does not fit the column' : 'How should this be read?'"
    class="question"
    @cancel="editing.question.answer()"
  >
    <p>{{ editing.question.warning.message }}</p>
    <template #buttons>
      <!-- First, so that a key that was meant for the next cell changes nothing. -->
      <button class="button" @click="editing.question.answer()">Cancel</button>
      <button
        v-for="{ label, change } in editing.question.warning.fixes"
        :key="label"
        class="button"
        @click="editing.question.answer(change)"
      >
        {{ label }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.question {
  --dialog-width: fit-content;

  min-width: 440px;
  max-width: 680px;
}

p {
  overflow-wrap: anywhere;
}
</style>
