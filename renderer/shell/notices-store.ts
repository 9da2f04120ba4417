import { useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { messageOf } from '@shared/contracts/input-error'

interface Notice {
  tone: 'info' | 'danger'
  message: string
  action?: { label: string; run(): void }
}

const INFO_MS = 6000

/** One message at the foot of the window. A fault stays until it is dismissed or replaced. */
export const useNotices = defineStore('notices', () => {
  const notice = shallowRef<Notice>()
  const expiry = useTimeoutFn(() => show(), INFO_MS, { immediate: false })

  function show(next?: Notice): void {
    notice.value = next
    if (next?.tone === 'info') expiry.start()
    else expiry.stop()
  }

  return {
    notice,
    showInfo: (message: string, action?: Notice['action']) => show({ tone: 'info', message, action }),
    showFault: (error: unknown, action?: Notice['action']) =>
      show({ tone: 'danger', message: messageOf(error), action }),
    dismiss: () => show(),
  }
})
