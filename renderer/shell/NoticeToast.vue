<script setup lang="ts">
import { X } from '@lucide/vue'
import MessageBox from '../ui/MessageBox.vue'
import { useNotices } from './notices-store'

const notices = useNotices()

function act(): void {
  notices.notice?.action?.run()
  notices.dismiss()
}
</script>

<template>
  <div v-if="notices.notice" class="popup toast">
    <MessageBox class="notice" :tone="notices.notice.tone" :message="notices.notice.message" />
    <button v-if="notices.notice.action" class="button small" @click="act">{{ notices.notice.action.label }}</button>
    <button class="button quiet small" aria-label="Dismiss" @click="notices.dismiss"><X /></button>
  </div>
</template>

<style scoped>
.toast {
  display: flex;
  align-items: center;
  padding: 3px 8px 3px 3px;
}

.toast > .notice {
  flex: 1;
  background: none;
}
</style>
