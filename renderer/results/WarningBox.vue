<script setup lang="ts">
import { inject } from 'vue'
import { lessonForWarning } from '@shared/contracts/lessons/catalogue'
import type { Warning } from '@shared/contracts/warning'
import { ENTRY } from '../analysis/analysis-entry'
import { withFix } from '../analysis/form/revise'
import WhyLink from '../lessons/WhyLink.vue'
import MessageBox from '../ui/MessageBox.vue'

defineProps<{ warning: Warning; enabled: boolean; tone: 'info' | 'warning'; proposal?: boolean }>()
const entry = inject(ENTRY)
</script>

<template>
  <MessageBox :tone :message="warning.message">
    <template #after><WhyLink :lesson="lessonForWarning(warning.code)" /></template>
    <template v-if="warning.fixes?.length" #default>
      <button
        v-for="({ label, change }, index) in warning.fixes"
        :key="label"
        class="button"
        :class="{ small: !proposal, primary: proposal && index === 0 }"
        :disabled="!enabled"
        @click="entry?.replace(withFix(entry.document.value, change))"
      >
        {{ label }}
      </button>
    </template>
  </MessageBox>
</template>
