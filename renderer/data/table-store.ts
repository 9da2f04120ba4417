import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { InputError } from '@shared/contracts/input-error'
import type { OpenTable } from '@shared/contracts/ipc/table'
import { onEvent } from '../api'
import { useNotices } from '../shell/notices-store'

/** The summary of the table that the service holds. It is replaced whole, since it may have 100,000 columns. */
export const useTable = defineStore('table', () => {
  const table = shallowRef<OpenTable>()
  /** Counts the tables that were opened, so that the grid starts afresh for each. */
  const openings = shallowRef(0)

  onEvent('tableRestored', (restored) => (table.value = restored))
  onEvent('tableLost', (message) => useNotices().showFault(new InputError(message)))

  return { table, openings }
})
